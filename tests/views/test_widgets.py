import pytest

from game.errors import MazewickError

pytestmark = pytest.mark.display

HOSTILE = "\x1b[31m{0}<b>\u202e" + "W" * 5000


@pytest.fixture
def form(driver):
    from game.views.screen import Screen
    from game.views.widgets import Button, Choice, Label, PagedGrid, Slider, TextField, Toggle

    class Form(Screen):
        def __init__(self, app):
            super().__init__(app)
            self.values = {"name": "", "volume": 50, "shake": False, "size": "s", "item": None}
            self.caption = "Zoë, Женя, 名前"

        def keep(self, key):
            return lambda value: self.values.update({key: value})

        def fail(self):
            raise MazewickError("a.tmx, line 3: mend it")

        def item(self, index, box):
            return Button(box, f"Item {index}", lambda: self.keep("item")(index), align="left", icon="icon_file")

        def build(self, area):
            left, right = self.frame(area, "Form", note="A note").columns(2, 8)
            rows = left.rows(6, 2, 22)
            self.add(TextField(rows[0], self.values["name"], self.keep("name"), placeholder="Name", limit=8))
            self.add(Slider(rows[1], "Volume", range(0, 101, 10), self.values["volume"], self.keep("volume")))
            self.add(Toggle(rows[2], "Shake", self.values["shake"], self.keep("shake")))
            self.add(Choice(rows[3], "Size", {"s": "Small", "l": "Large"}, self.values["size"], self.keep("size")))
            self.add(Button(rows[4], "Fail", self.fail))
            self.add(Label(rows[5], self.caption, wrap=True))
            self.add(PagedGrid(right, 50, self.item))

    driver.app.show(Form(driver.app))
    return driver.screen


def test_a_form_fits_every_window(driver, form):
    driver.check_layout()


def test_keys_alone_fill_a_form(driver, form):
    driver.press("W")
    driver.type("wizard of the keep")
    driver.press("DOWN", "RIGHT", "RIGHT", "DOWN", "ENTER", "DOWN", "LEFT")
    assert form.values == {"name": "wizard o", "volume": 70, "shake": True, "size": "l", "item": None}


def test_the_mouse_alone_fills_a_form(driver, form):
    field = driver.find("Name")
    driver.click_at(field.rect.right - 10, field.rect.y)
    for key in ("Shift", "H", "Shift", "i", "x", "Delete", "Done"):
        driver.click(key)
    volume = driver.find("Volume")
    driver.click_at(volume.rect.right - 20, volume.rect.y)
    for text in ("Shake", "Size", "Item 2"):
        driver.click(text)
    assert form.values == {"name": "Hi", "volume": 100, "shake": True, "size": "l", "item": 2}


def test_a_pad_alone_types_on_the_screen_keyboard(driver, form):
    pad = driver.plug_in()
    pad.tap("a")
    driver.check_layout()
    pad.tap("down", "a", "right", "a", "a", "leftshoulder", "b")
    assert driver.screen is form
    assert form.values["name"] == "qw"


def test_the_focus_walks_through_pages_and_survives_a_resize(driver, form):
    driver.click("Item 0")
    driver.press(*["DOWN"] * 30)
    driver.resize(800, 600)
    driver.draw()
    driver.press("ENTER")
    assert form.values["item"] == 30


def test_a_held_direction_repeats(driver, form):
    driver.click("Item 0")
    driver.hold("DOWN")
    driver.tick(20)
    assert driver.focus.text == "Item 1"
    driver.tick(20)
    assert driver.focus.text == "Item 4"


def test_an_error_becomes_a_notice(driver, form):
    driver.click("Fail")
    driver.press("ENTER")
    driver.draw()
    assert driver.notices() == ["a.tmx, line 3: mend it"]
    driver.tick(300)
    assert driver.notices() == []


def test_a_question_starts_on_the_safe_answer_and_shields_the_screen_below(driver, form):
    from game.views.dialogs import Confirm

    done, shake = [], driver.find("Shake").rect
    driver.app.push(Confirm(driver.app, "Delete?", "It is kept as a copy.", lambda: done.append(1)))
    driver.check_layout()
    driver.click_at(shake.left + 4, shake.y)
    driver.press("ENTER")
    assert (driver.screen, done, form.values["shake"]) == (form, [], False)
    driver.app.push(Confirm(driver.app, "Delete?", "It is kept as a copy.", lambda: done.append(1)))
    driver.press("LEFT", "ENTER")
    assert done == [1]


def test_a_key_held_from_the_last_screen_types_nothing(driver, form):
    driver.hold("X")
    driver.app.replace(type(form)(driver.app))
    driver.type("xx")
    driver.release("X")
    driver.type("y")
    assert driver.screen.values["name"] == "y"


def test_hostile_text_is_cut_to_its_box(driver, form):
    form.caption = HOSTILE
    form.refresh()
    assert [HOSTILE] in [widget.cut_texts for widget in driver.widgets()]
    driver.check_layout(whole_text=False)


def test_the_layout_check_finds_an_overlap_and_a_cut(driver, form):
    from game.views.widgets import Label

    form.add(Label(driver.focus.box.moved(-20, 0), "Stray"))
    assert [fault.split()[-1] == "off" for fault in driver.layout_faults()] == [True, False]

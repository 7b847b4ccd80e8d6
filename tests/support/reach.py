"""Whether four directions are enough to get around a screen, as they must be on a pad."""


def out_of_reach(driver):
    """The texts of the controls that the focus cannot be walked to."""
    from game.views.focus import neighbour
    from game.views.widgets import Choice

    driver.widgets()
    controls, reached = driver.screen.ui.controls(), [driver.focus] if driver.focus else []
    for control in reached:
        # A row with a value keeps left and right for itself.
        nearby = set() if isinstance(control, Choice) else {neighbour(control, controls, dx, 0) for dx in (1, -1)}
        if driver.screen.is_one_list:
            nearby |= {controls[(controls.index(control) + by) % len(controls)] for by in (1, -1)}
        else:
            nearby |= {neighbour(control, controls, 0, dy) for dy in (1, -1)}
        reached += nearby - {None, *reached}
    return [control.texts for control in controls if control not in reached]

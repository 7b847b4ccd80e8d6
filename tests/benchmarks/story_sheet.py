"""Draws docs/images/story.png from the level list's thumbnails, which leave secrets out. It needs a display.

python -m tests.benchmarks.story_sheet
"""

from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from game.folders import STORY
from game.levels import load_pack
from game.stage.system.window import any_window

OUTPUT = Path(__file__).parents[2] / "docs" / "images" / "story.png"
COLUMNS = 5
PICTURE = (448, 256)
GAP, CAPTION, HEADING = 12, 60, 64
PAPER, INK, GOLD = "#181326", "#f2ead8", "#ffc857"


def chapters_of(pack):
    """Each chapter's title, and its levels with their numbers."""
    ids = [entry.id for entry in pack.levels]
    starts = [ids.index(chapter.first_level) for chapter in pack.chapters]
    for chapter, start, end in zip(pack.chapters, starts, [*starts[1:], None], strict=True):
        yield chapter.title, list(enumerate(ids[start:end], start + 1))


def draw_chapter(pack, title, levels):
    from game.frame_jobs import finish
    from game.stage.art import FONT_FILE
    from game.stage.pictures.thumbnails import thumbnail_of_steps
    from game.views.theme import LINE

    across, down = PICTURE[0] + GAP, PICTURE[1] + CAPTION
    rows = -(-len(levels) // COLUMNS)
    band = Image.new("RGB", (GAP + COLUMNS * across, HEADING + rows * down), PAPER)
    pen = ImageDraw.Draw(band)
    pen.text((GAP, GAP), title, GOLD, ImageFont.truetype(FONT_FILE, 4 * LINE))
    small = ImageFont.truetype(FONT_FILE, 3 * LINE)
    for place, (number, level_id) in enumerate(levels):
        loaded = pack.load(level_id)
        x, y = GAP + place % COLUMNS * across, HEADING + place // COLUMNS * down
        band.paste(finish(thumbnail_of_steps(loaded, PICTURE)), (x, y))
        pen.text((x, y + PICTURE[1]), f"{number}. {loaded.level.settings.title}", INK, small)
    return band


def main():
    any_window()
    pack = load_pack(STORY)
    bands = [draw_chapter(pack, title, levels) for title, levels in chapters_of(pack)]
    sheet = Image.new("RGB", (bands[0].width, sum(band.height for band in bands)))
    top = 0
    for band in bands:
        sheet.paste(band, (0, top))
        top += band.height
    # A palette makes the file far smaller. The octree keeps small bright things, such as coins, in their colours.
    sheet.quantize(method=Image.Quantize.FASTOCTREE).save(OUTPUT, optimize=True)
    print(f"Wrote {OUTPUT} ({sheet.width} x {sheet.height}, {OUTPUT.stat().st_size / 1e6:.1f} MB).")


if __name__ == "__main__":
    main()

from PIL import Image

from assets.source import low_tide


def test_the_committed_art_is_what_its_sources_build():
    for path, content in low_tide.files().items():
        if isinstance(content, str):
            assert path.read_text(encoding="utf-8") == content, "run `python -m assets.source low_tide`"
        else:
            with Image.open(path) as file:
                assert file.tobytes() == content.tobytes(), "run `python -m assets.source low_tide`"

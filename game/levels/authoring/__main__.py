"""`python -m game.levels.authoring` writes a checkout's Tiled project, templates and reference tables again."""

from game.levels.authoring.generated import generated_files
from game.levels.authoring.writing import write_file

for path, data in generated_files().items():
    if not path.exists() or path.read_bytes() != data:
        write_file(path, data)
        print(f"wrote {path}")

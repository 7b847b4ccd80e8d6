# PyInstaller runs this file. The recipe is in a module, where it is checked like other code.
from pathlib import Path

from game.packaging.freezing import freeze

freeze(Path(workpath))

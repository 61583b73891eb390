"""The sample project, which has CMake, an adapter, an ordinary target and a proof."""

import shutil
import subprocess
from pathlib import Path

import ordinary

SAMPLE = Path(__file__).with_name("samples") / "project"
FAULTS = {
    "src/containers/stack.c": ("size_t i = index;", "size_t i = index + (index > 2);"),
    "src/parsing/setting.c": ("length >= sizeof", "length > sizeof"),
    "src/prices/discount.c": ("price - off : 0", "price - off : -1"),
}
BRIEFLY = ("--runs", 2000, "--seed", 1)
OUT = "holdfast-out/check"


class Shop(ordinary.Folder):
    """A copy of it, in a path that has a space."""

    def __init__(self, parent, holdfast):
        super().__init__(parent / "my shop", holdfast)
        shutil.copytree(SAMPLE, self.path)
        self.write(".git/HEAD", "")

    def configure(self):
        command = ["cmake", "-B", "build", "-DCMAKE_EXPORT_COMPILE_COMMANDS=ON"]
        subprocess.run(command, cwd=self.path, check=True, capture_output=True)

    def set_up(self):
        self.configure()
        self.run("init", status=0)
        return self

    def plant(self):
        for file, (right, wrong) in FAULTS.items():
            self.replace(file, right, wrong)
        self.write("fuzz/setting_fuzzer_seed_corpus/longest", "export seventh=")

    def mend(self):
        for file, (right, wrong) in FAULTS.items():
            self.replace(file, wrong, right)

    def accept(self, ids):
        with (self.path / "holdfast.toml").open("a") as file:
            file.writelines(f'[[known]]\nid = "{each}"\nwhy = "<i>later</i>"\n' for each in ids)

"""The build hook that puts the compiled kernel in a wheel, where there is a C compiler."""

import runpy
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class CompileKernel(BuildHookInterface[Any]):
    """An editable install finds the build in the checkout, so only a wheel is given a copy."""

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        script = runpy.run_path(str(Path(self.root, "packaging/compile_kernel.py")))
        folder = script["compile_kernel"]()
        if folder is None or version == "editable":
            return
        for path in script["compiled_files"](folder):
            place = path.relative_to(script["SOURCE_ROOT"])
            build_data["force_include"][str(path)] = place.as_posix()
        build_data.update(pure_python=False, infer_tag=True)

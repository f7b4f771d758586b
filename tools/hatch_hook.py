"""Adds the built site to the wheel that people install. The engine-only wheel is built without hooks."""

import sys
import tempfile
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class SiteHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        self.scratch = tempfile.TemporaryDirectory()
        if version == "editable":
            return
        sys.path.insert(0, self.root)
        from tools import install
        from tools.commands import run

        install.node_packages()
        run(sys.executable, "-m", "tools.site", self.scratch.name)
        build_data["force_include"][self.scratch.name] = "freecell/site"

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self.scratch.cleanup()

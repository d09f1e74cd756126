"""Lints the scripts with Biome, and checks their types with TypeScript, both from npm."""

import re
import sys
from pathlib import Path

from snapflake.publish.site.downloads import run_node

ROOT = Path(__file__).parents[1]
SOURCE = ROOT / "src/snapflake"
TOOLS = ROOT / ".download_cache/script-checks"
PACKAGES = ["@biomejs/biome@2.6.12", "typescript@7.1.2"]
BIOME = [str(TOOLS / "node_modules/@biomejs/biome/bin/biome"), "lint", "--error-on-warnings"]
TSC = [str(TOOLS / "node_modules/typescript/bin/tsc"), "--allowJs", "--checkJs", "--noEmit"]
TSC += ["--strict", "false", "--target", "es2022", "--module", "es2022", "--skipLibCheck"]
OLD_ON_PURPOSE = ["--skip=complexity/useArrowFunction", "--skip=style/useTemplate"]
OLDER_THAN_THE_CHECKS = {  # take a script out when it is rewritten
    "widgets/core/assets": "idiomorph.min keys panel patch presses relay",
    "widgets/desk/assets": "desk",
    "widgets/questions/assets": "grid",
    "widgets/snap/assets": "reflex",
    "widgets/tally/assets": "board",
    "publish/desk/assets": "print",
    "publish/lesson/assets": "editor",
    "publish/live/assets": "nacl-fast.min screen",
    "publish/serving/assets": "socket",
}
OLDER = {
    SOURCE / folder / f"{name}.js"
    for folder, names in OLDER_THAN_THE_CHECKS.items()
    for name in names.split()
}


def faults(program: str, arguments: list[str]) -> list[str]:
    """What it prints if it fails. TypeScript also reads older scripts that new ones import."""
    ran = run_node(program, arguments, ROOT)
    reports = re.split(r"\n(?=\S)", (ran.stdout + ran.stderr).strip()) if ran.returncode else []
    return [each for each in reports if ROOT / each.partition("(")[0] not in OLDER]


def main() -> int:
    boot = str(SOURCE / "publish/lesson/templates/boot.js")
    scripts = sorted(map(str, set(SOURCE.rglob("assets/**/*.js")) - OLDER))
    workers = [script for script in scripts if script.endswith(("sw.js", "worker.js"))]
    modules = [script for script in scripts if script not in workers]
    install = ["install", "--no-save", "--no-audit", "--prefer-offline", f"--prefix={TOOLS}"]
    commands = [
        ("npm", [*install, "--loglevel=error", *PACKAGES]),
        ("node", [*BIOME, *scripts]),
        ("node", [*BIOME, *OLD_ON_PURPOSE, boot]),
        ("node", [*TSC, "--lib", "es2023,dom", *modules, boot]),
        *(("node", [*TSC, "--lib", "es2023,webworker", worker]) for worker in workers),
    ]
    for program, arguments in commands:
        if found := faults(program, arguments):
            print(*found, sep="\n")
            return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())

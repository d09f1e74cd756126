"""Lints the site's scripts with Biome, and checks their types with TypeScript, both from npm."""

import sys
from pathlib import Path

from snapflake.publish.site.downloads import run_node

ROOT = Path(__file__).parents[1]
SITE = ROOT / "src/snapflake/publish/site"
TOOLS = ROOT / ".download_cache/script-checks"
PACKAGES = ["@biomejs/biome@2.6.12", "typescript@7.1.2"]
BIOME = [str(TOOLS / "node_modules/@biomejs/biome/bin/biome"), "lint", "--error-on-warnings"]
TSC = [str(TOOLS / "node_modules/typescript/bin/tsc"), "--allowJs", "--checkJs", "--noEmit"]
TSC += ["--strict", "false", "--target", "es2022", "--module", "es2022", "--skipLibCheck"]
OLD_ON_PURPOSE = ["--skip=complexity/useArrowFunction", "--skip=style/useTemplate"]


def main() -> int:
    boot = str(SITE / "templates/boot.js")
    workers = [str(SITE / "assets" / name) for name in ("sw.js", "worker.js")]
    modules = sorted(set(map(str, SITE.glob("assets/*.js"))) - set(workers))
    install = ["install", "--no-save", "--no-audit", "--prefer-offline", f"--prefix={TOOLS}"]
    commands = [
        ("npm", [*install, "--loglevel=error", *PACKAGES]),
        ("node", [*BIOME, *modules, *workers]),
        ("node", [*BIOME, *OLD_ON_PURPOSE, boot]),
        ("node", [*TSC, "--lib", "es2023,dom", *modules, boot]),
        *(("node", [*TSC, "--lib", "es2023,webworker", worker]) for worker in workers),
    ]
    for program, arguments in commands:
        ran = run_node(program, arguments, ROOT)
        if ran.returncode:
            print(ran.stdout, ran.stderr)
            return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())

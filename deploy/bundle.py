"""Make one archive from which DxPilot installs with no network and no compiler.

Run this on a connected machine with the target's processor family and version of Python, and a Linux no newer.
"""

import argparse
import hashlib
import json
import os
import platform
import re
import shutil
import subprocess
import sys
import tarfile
import tempfile
import tomllib
from pathlib import Path

SOURCE = Path(__file__).resolve().parents[1]
_PACKAGED = ("assets", "kg_builder", "ehr_store", "copilot_app", "eval", "pyproject.toml", "README.md", "LICENSE")
# GGML_NATIVE would tie llama.cpp to the processor that compiled it.
_PORTABLE = "-DLLAVA_BUILD=OFF -DGGML_NATIVE=OFF"
_X86 = "-DGGML_AVX=ON -DGGML_AVX2=ON -DGGML_FMA=ON -DGGML_F16C=ON"
_CLUTTER = shutil.ignore_patterns("__pycache__", ".*", "*.part")


def make_bundle(output: Path, model: str | None, llama_wheel: Path | None) -> Path:
    version = tomllib.loads((SOURCE / "pyproject.toml").read_text())["project"]["version"]
    python_version = "{}.{}".format(*sys.version_info)
    name = f"dxpilot-{version}-python{python_version}-{platform.machine()}"
    output.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=output, prefix=".making-") as temporary:
        work = Path(temporary).resolve()
        bundle, python = work / name, work / "venv" / "bin" / "python"
        _run(sys.executable, "-m", "venv", work / "venv")
        _gather_wheels(python, bundle / "wheels", work, llama_wheel)
        _say("Installing the wheels, to try them")
        _pip(python, "install", "--no-index", "--no-compile", *sorted((bundle / "wheels").glob("*.whl")))
        _gather_models(python, bundle / "cache", work, model)
        shutil.copy(SOURCE / "deploy" / "install.py", bundle)
        shutil.copytree(SOURCE / "deploy", bundle / "deploy", ignore=shutil.ignore_patterns("*.py", "__pycache__"))
        shutil.copytree(SOURCE / "docs", bundle / "docs", ignore=_CLUTTER)
        for file in ("README.md", "LICENSE"):
            shutil.copy(SOURCE / file, bundle)
        about = {"format": 1, "dxpilot": version, "python": python_version, "machine": platform.machine()}
        (bundle / "bundle.json").write_text(json.dumps(about | {"glibc": platform.libc_ver()[1]}, indent=2) + "\n")
        write_checksums(bundle)
        _say("Packing")
        with tarfile.open(work / "bundle.tar", "w") as archive:
            archive.add(bundle, name, filter=_readable_by_all)
        target = (work / "bundle.tar").replace(output / f"{name}.tar")
    target.with_suffix(".tar.sha256").write_text(f"{_sha256(target)}  {target.name}\n")
    return target


def build_own_wheel(python: Path, wheels: Path, work: Path, *pip_options: str) -> None:
    """Build from a copy, since setuptools would put in whatever an earlier build had left in build/."""
    (work / "source").mkdir()
    for part in _PACKAGED:
        if (SOURCE / part).is_dir():
            shutil.copytree(SOURCE / part, work / "source" / part, ignore=_CLUTTER)
        else:
            shutil.copy(SOURCE / part, work / "source")
    _pip(python, "wheel", "--no-deps", "--wheel-dir", wheels, *pip_options, work / "source")


def write_checksums(bundle: Path) -> None:
    files = sorted(path for path in bundle.rglob("*") if path.is_file() and path.name != "SHA256SUMS")
    (bundle / "SHA256SUMS").write_text("".join(f"{_sha256(path)}  {path.relative_to(bundle)}\n" for path in files))


def _gather_wheels(python: Path, wheels: Path, work: Path, llama_wheel: Path | None) -> None:
    pins = re.findall(r"(?m)^[^#\s].*$", (SOURCE / "requirements.txt").read_text())
    llama = next(pin for pin in pins if re.match(r"llama.cpp.python==", pin))
    wanted = f"llama_cpp_python-{llama.partition('==')[2]}-"
    if llama_wheel and not (llama_wheel.is_file() and llama_wheel.name.startswith(wanted)):
        raise SystemExit(f"{llama_wheel}: this is not a file named {wanted}*.whl. Leave it out to compile one.")
    _say("Getting the wheels")
    build_own_wheel(python, wheels, work)
    # With pip itself, as the target's Python may have none.
    _pip(python, "wheel", "--no-deps", "--wheel-dir", wheels, "pip", *(pin for pin in pins if pin != llama))
    if llama_wheel:
        shutil.copy(llama_wheel, wheels)
        return
    _say("Compiling llama.cpp, which takes up to ten minutes")
    flags = f"{_PORTABLE} {_X86 if platform.machine() == 'x86_64' else ''} {os.environ.get('CMAKE_ARGS', '')}"
    # pip's cache may hold a wheel that `make install` compiled for this processor alone.
    options = ("--no-deps", "--no-cache-dir", "--no-binary", "llama-cpp-python", "--wheel-dir", wheels)
    _pip(python, "wheel", *options, llama, env=os.environ | {"CMAKE_ARGS": flags})


def _gather_models(python: Path, cache: Path, work: Path, model: str | None) -> None:
    """Fetch into this user's own cache, where they may be already, and copy them from there."""
    own = {key: value for key, value in os.environ.items() if key == "DXPILOT_CACHE" or not key.startswith("DXPILOT_")}
    env, dxpilot = own | {"DXPILOT_HOME": str(work / "home")}, python.with_name("dxpilot")
    _say("Getting the models")
    _run(dxpilot, "models", "fetch", *filter(None, [model]), env=env)
    listed = json.loads(subprocess.check_output([dxpilot, "models", "list", "--json"], env=env))
    for each in listed["models"]:
        if each["name"] in ("embeddings", model) or (model is None and each["title"] == listed["in_use"]):
            shutil.copytree(each["folder"], cache / "models" / each["name"], ignore=_CLUTTER)
    _run(dxpilot, "kg", "build", env=env | {"DXPILOT_CACHE": str(cache)})


def _readable_by_all(entry: tarfile.TarInfo) -> tarfile.TarInfo:
    entry.uid, entry.gid, entry.uname, entry.gname, entry.mode = 0, 0, "", "", 0o755 if entry.isdir() else 0o644
    return entry


def _sha256(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def _pip(python: Path, *arguments: str | Path, env: dict[str, str] | None = None) -> None:
    _run(python, "-m", "pip", "--quiet", "--disable-pip-version-check", *arguments, env=env)


def _run(*command: str | Path, env: dict[str, str] | None = None) -> None:
    if subprocess.run(command, env=env, stdout=2).returncode:
        raise SystemExit("No bundle was made. The lines above say why.")


def _say(step: str) -> None:
    print(step, file=sys.stderr, flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--output", type=Path, default=SOURCE / "dist", help="the folder for the archive")
    models = ("default", "medium", "small", "embeddings")
    parser.add_argument("--model", choices=models, help="embeddings: no language model")
    parser.add_argument("--llama-wheel", type=Path, help="a portable wheel of llama-cpp-python, from an earlier bundle")
    chosen = parser.parse_args()
    print(make_bundle(chosen.output, chosen.model, chosen.llama_wheel))

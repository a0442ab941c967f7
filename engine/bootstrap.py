"""Gets a script in a clone its dependencies: from this interpreter, or else from `.venv`.

This runs at every start, so only an install imports more than `os` and `sys`; tomllib is
needed too when no stamp remembers the requirements.
"""

# ruff: noqa: PTH103, PTH107, PTH110, PTH118, PTH120, PTH123, PTH208
import os
import sys

_WINDOWS = os.name == "nt"
_UNFINISHED = "wartable-unfinished"
_JUST_INSTALLED = "WARTABLE_JUST_INSTALLED"
_INTERRUPTED = 130


def ensure_dependencies(root: str, script: str, extra: str = "") -> None:
    """Returns if this interpreter will do. Otherwise runs `script` in `.venv`, and exits."""
    venv = os.path.join(root, ".venv")
    python = os.path.join(venv, *(("Scripts", "python.exe") if _WINDOWS else ("bin", "python")))
    project_file = os.path.join(root, "pyproject.toml")
    project = _read(project_file)
    # A stamp holds the requirements of a finished install, and the text that they came from.
    stamp = os.path.join(venv, f"wartable-ready-{extra or 'main'}")
    remembered, separator, source = _read(stamp).partition("\0")
    stamped = bool(separator) and source == project
    wanted = remembered.splitlines() if stamped else _requirements(project, project_file, extra)

    verdicts = check_requirements(wanted, sys.path)
    inside = _real_folder(sys.executable) == _real_folder(python)
    unfinished = os.path.exists(os.path.join(venv, _UNFINISHED))
    just_installed = os.environ.pop(_JUST_INSTALLED, "") == stamp
    if just_installed or (inside and stamped and False not in verdicts):
        return
    if all(verdicts) and not (inside and unfinished):
        return
    if inside or not stamped or not os.path.exists(python):
        try:
            _install(venv, python, wanted, overwrite=unfinished or stamped)
            _write(stamp, "\n".join(wanted) + "\0" + project)
        except KeyboardInterrupt:
            print("The install was interrupted. Run this again to finish it.", file=sys.stderr)
            sys.exit(_INTERRUPTED)
        except OSError as error:
            target = f"{root}[{extra}]" if extra else root
            sys.exit(
                f"{venv}: cannot be set up: {error.strerror}. Copy the clone to a folder that you "
                f'can write to, or use an environment of your own, after: pip install "{target}"'
            )
        # Even inside .venv a new process is needed, to see new folders. It must not install again.
        os.environ[_JUST_INSTALLED] = stamp
    _hand_over([python, script, *sys.argv[1:]], venv)


def check_requirements(requirements: list[str], folders: list[str]) -> list[bool | None]:
    """Whether each is installed in `folders`; None if it is more than `name>=1.2` can say."""
    versions = _installed_versions(folders)
    verdicts: list[bool | None] = []
    for requirement in requirements:
        name, _, lowest = requirement.replace(" ", "").partition(">=")
        name, lowest = _canonical(name), lowest or "0"
        if name.replace("_", "").isalnum() and lowest.replace(".", "").isdecimal():
            verdicts.append(name in versions and _rank(versions[name]) >= _rank(lowest))
        else:
            verdicts.append(None)
    return verdicts


def _installed_versions(folders: list[str]) -> dict[str, str]:
    """Versions from the names of metadata folders, which is far quicker than reading them."""
    versions: dict[str, str] = {}
    pygame_source = ""
    for folder in folders:
        try:
            entries = os.listdir(folder or ".")
        except OSError:
            continue
        here: dict[str, str] = {}
        for entry in entries:
            stem, _, suffix = entry.rpartition(".")
            if suffix in ("dist-info", "egg-info") and "-" in stem:
                name, version, *_ = stem.split("-")
                # Mending an install can leave an older version's metadata behind.
                name = _canonical(name)
                here[name] = max(version, here[name], key=_rank) if name in here else version
        versions = here | versions
        pygame_source = pygame_source or _read(os.path.join(folder, "pygame", "__init__.py"))
    # Plain pygame installs over pygame-ce's files and leaves its metadata standing.
    if "pygame-ce" not in pygame_source:
        versions.pop("pygame_ce", None)
    return versions


def _canonical(name: str) -> str:
    return name.lower().replace("-", "_").replace(".", "_")


def _rank(version: str) -> tuple[list[int], bool]:
    """Orders versions: 2.5.8.dev1 comes before 2.5.8, which equals 2.5.8.0."""
    suffix = version.lstrip("0123456789.")
    numbers = [int(part) for part in version.removesuffix(suffix).split(".") if part]
    while numbers and not numbers[-1]:
        numbers.pop()
    return numbers, not suffix or suffix.startswith(("post", "+"))


def _requirements(project: str, file: str, extra: str) -> list[str]:
    import tomllib

    if not project:
        sys.exit(f"{file}: the file is missing, empty or unreadable")
    try:
        table = tomllib.loads(project)["project"]
        return [*table["dependencies"], *(table["optional-dependencies"][extra] if extra else ())]
    except tomllib.TOMLDecodeError as error:
        sys.exit(f"{file}: {error}")
    except KeyError as key:
        sys.exit(f"{file}: {key} is missing")


def _install(venv: str, python: str, requirements: list[str], overwrite: bool) -> None:
    """Reuses a `.venv` that works, since it may be the user's own."""
    marker = os.path.join(venv, _UNFINISHED)
    is_venv = os.path.exists(os.path.join(venv, "pyvenv.cfg"))
    runs = is_venv and not _failure(python, "-c", "import tomllib")
    has_pip = runs and not _failure(python, "-m", "pip", "--version")
    if not has_pip:
        _require_venv_modules()
    if not runs or (not has_pip and os.path.exists(marker)):
        from venv import create

        os.makedirs(venv, exist_ok=True)
        create(venv, clear=is_venv, symlinks=not _WINDOWS)
    _write(marker, "")
    names = ", ".join(requirement.partition(">")[0] for requirement in requirements)
    print(f"Installing into {venv}, for this and later runs: {names}", file=sys.stderr)
    options = ["--quiet", "--disable-pip-version-check", "--no-input"]
    if overwrite:
        # pip takes a half-written package for a whole one.
        options.append("--ignore-installed")
    failure = "" if has_pip else _failure(python, "-m", "ensurepip")
    if failure := failure or _failure(python, "-m", "pip", "install", *options, *requirements):
        sys.exit(
            f"{venv}: the install failed. Check the network connection and the free disk space, "
            f"then run this again. pip said:\n{failure}"
        )
    os.remove(marker)


def _require_venv_modules() -> None:
    for module in ("venv", "ensurepip"):
        try:
            __import__(module)
        except ImportError:
            package = f"python3.{sys.version_info.minor}-venv"
            sys.exit(
                f"{sys.executable}: this Python has no {module} module, so it cannot install "
                f"what wartable needs. On Debian or Ubuntu, run: sudo apt install {package}"
            )


def _failure(python: str, *arguments: str) -> str:
    """Runs Python, and returns its last words if it fails."""
    import subprocess

    try:
        # Isolated, so that PYTHONPATH cannot make a package seem installed.
        done = subprocess.run([python, "-I", *arguments], capture_output=True, errors="replace")
    except OSError as error:
        return str(error)
    if not done.returncode:
        return ""
    return "\n".join(done.stderr.strip().splitlines()[-4:]) or f"exit code {done.returncode}"


def _hand_over(command: list[str], venv: str) -> None:
    try:
        if not _WINDOWS:
            os.execv(command[0], command)
        # On Windows, exec would return to the shell at once and lose the exit code.
        import signal
        import subprocess

        signal.signal(signal.SIGINT, lambda *_: None)  # Ctrl+C reaches the child too.
        sys.exit(subprocess.call(command))
    except OSError as error:
        sys.exit(f"{command[0]}: cannot be started: {error.strerror}. Delete {venv} and try again.")


def _real_folder(file: str) -> str:
    return os.path.normcase(os.path.realpath(os.path.dirname(file)))


def _read(file: str) -> str:
    try:
        with open(file, encoding="utf-8", errors="replace") as stream:
            return stream.read()
    except OSError:
        return ""


def _write(file: str, text: str) -> None:
    with open(file, "w", encoding="utf-8") as stream:
        stream.write(text)

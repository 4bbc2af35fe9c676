"""Ships in the library, where Python runs it before Pyodide starts.

Pyodide imports an event loop and a package loader, which together are half of the library, and only micropip
uses them. Until it runs, they are empty modules with the few names that Pyodide reads as it starts.
The worker calls the functions at the end.
"""

import gc
import sys
from collections.abc import Callable
from importlib import import_module, reload
from importlib.machinery import ModuleSpec
from site import getsitepackages
from types import ModuleType, SimpleNamespace


class Directory:
    """Pyodide calls `__str__` on these from JavaScript, where a plain string would have lost it."""

    def __init__(self, path: str) -> None:
        self._path = path

    def __str__(self) -> str:
        return self._path


def hold_what_a_snapshot_expects() -> None:
    """Pyodide takes a snapshot only if Python holds these two objects, as its own modules would."""
    pyodide_js = __import__("pyodide_js._api")
    held.extend((pyodide_js._api.scheduleCallback, pyodide_js.loadedPackages))


held: list[object] = []
POSTPONED: dict[str, dict[str, object]] = {
    "asyncio": {},
    "importlib.resources": {"abc": SimpleNamespace(__all__=())},
    "pyodide.webloop": {"_initialize_event_loop": hold_what_a_snapshot_expects},
    "pyodide._package_loader": {
        "SITE_PACKAGES": Directory(getsitepackages()[0]),
        "DSO_DIR": Directory("/usr/lib"),
        "init_loaded_packages": lambda: None,
    },
}


HOLLOW = (
    *("bz2", "html.entities", "ipaddress", "selectors", "socket", "subprocess", "tarfile", "_markupbase"),
    *(
        f"asyncio.{name}"
        for name in ("base_events", "base_subprocess", "selector_events", "streams", "subprocess")
    ),
)
"""micropip imports these and, for a local wheel, runs none of them. They are a third of what it needs."""


class HollowModules:
    """While it is on `sys.meta_path`, those are not read, and every name in them is `object`."""

    def __enter__(self) -> None:
        sys.meta_path.insert(0, self)

    def __exit__(self, *_: object) -> None:
        sys.meta_path.remove(self)
        for name in HOLLOW:
            if getattr(sys.modules.get(name), "__loader__", None) is self:
                del sys.modules[name]

    def find_spec(self, name: str, *_: object, **__: object) -> ModuleSpec | None:
        return ModuleSpec(name, self) if name in HOLLOW else None  # type: ignore[arg-type]

    def create_module(self, _: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        vars(module).update(__all__=(), __file__=None, __path__=[], __getattr__=lambda _: object)


def _import_postponed() -> None:
    """Fills the same module objects, because Pyodide's C and JavaScript already hold them."""
    for name in POSTPONED:
        module = reload(sys.modules[name])
        package, _, member = name.rpartition(".")
        if package:
            setattr(sys.modules[package], member, module)
    sys.modules["pyodide.webloop"]._initialize_event_loop()


def import_micropip(library: str, wheel: str) -> None:
    """The start-up library holds only part of some packages. The rest of them is in this `library`."""
    for module in list(sys.modules.values()):
        for entry in list(getattr(module, "__path__", ())):
            if ".zip/" in entry:
                module.__path__.append(f"{library}/{entry.partition('.zip/')[2]}")
    sys.path += [library, wheel]
    with HollowModules():
        _import_postponed()
        import_module("micropip")


async def install(wheel: str) -> str:
    """Returns the directory that it went into."""
    with HollowModules():
        await sys.modules["micropip"].install(f"emfs:{wheel}", deps=False)
    return getsitepackages()[0]


def notice_restored_files() -> None:
    """Python has already listed that directory, when it was empty."""
    sys.path_importer_cache.pop(getsitepackages()[0], None)


def connect() -> Callable[[str], bytes]:
    """Imports the game. Freezing spares the collector all that has been loaded so far."""
    handle = import_module("pife_core.api").handle
    gc.freeze()
    gc.enable()
    return lambda request: handle(request).encode()


# Nearly all that start-up makes is kept, so collection is off until `connect`.
gc.disable()
for name, members in POSTPONED.items():
    sys.modules[name] = ModuleType(name)
    vars(sys.modules[name]).update(members)

"""A package's public Python names as text, and what in it would break a calling program.

A break is a removed module, name, method, attribute or base class, whether its own or inherited;
a parameter or field that is removed, reordered, newly required or given another literal default;
a name that becomes another kind of thing; and a change between `def` and `async def`.

These are not compared:
- the value of a constant or a regex, or a default that is not a literal: a caller still runs;
- annotations: they do nothing when a caller runs;
- a name that a module merely imported, unless `__all__` offered it;
- a name or module with a leading underscore, apart from special methods such as `__call__`;
- `HOOKS` and `NOT_FOR_CALLERS`, for the reasons beside them.
"""

import ast
import re
from pathlib import Path

import griffe

# Read by pydantic, dataclasses or Python itself, and never by a caller.
HOOKS = {"model_config", "model_post_init", "__post_init__", "__init_subclass__"}
NOT_FOR_CALLERS = (
    "content.problems",  # Data: solutions that are run in the sandbox.
    "db.migrations",  # Run by Alembic, and checked by opening stored databases.
    "judge.guest.app",  # Can be imported only inside the sandbox.
)
PYDANTIC = {"BaseModel", "BaseSettings"}


class SeeUnpackedNames(griffe.Extension):
    """Griffe passes over `a, b = pair`, but reads `a = b = pair`."""

    def on_attribute_node(self, *, node, **_):
        if isinstance(node, ast.Assign):
            node.targets = [name for t in node.targets for name in getattr(t, "elts", [t])]


def load(folder):
    return griffe.load(
        folder.name,
        search_paths=[folder.parent],
        try_relative_path=False,
        allow_inspection=False,
        extensions=griffe.load_extensions(SeeUnpackedNames),
    )


def modules_in(module):
    yield module
    for child in module.members.values():
        if not child.is_alias and child.is_module:
            yield from modules_in(child)


def is_offered(member):
    if member.name in HOOKS or not member.runtime:
        return False
    if member.is_alias and not member.inherited:
        return member.is_exported
    if member.is_special:
        return member.is_function and member.parent.is_class
    return not member.name.startswith("_") and not member.is_module


def literal(default):
    try:
        return repr(ast.literal_eval(str(default))).replace("Ellipsis", "...")
    except (ValueError, SyntaxError):
        return "..."


def signature(parameters):
    kinds, written = griffe.ParameterKind, []
    stars = {kinds.var_positional: "*", kinds.var_keyword: "**"}
    for parameter in parameters:
        if parameter.kind is kinds.keyword_only and not any(w[0] == "*" for w in written):
            written.append("*")
        plain = parameter.required or parameter.kind in stars
        default = "" if plain else f"={literal(parameter.default)}"
        written.append(stars.get(parameter.kind, "") + parameter.name + default)
    if by_position := sum(p.kind is kinds.positional_only for p in parameters):
        written.insert(by_position, "/")
    return ", ".join(written)


def ancestors(cls):
    """By bare name, since a base class may itself have moved."""
    bases = (str(base) for each in (cls, *cls.mro()) for base in each.bases)
    names = {base.partition("[")[0].rpartition(".")[2] for base in bases}
    return sorted(name for name in names - {"Generic"} if not name.startswith("_"))


def field_default(value):
    if not (isinstance(value, griffe.ExprCall) and value.canonical_name == "Field"):
        return value
    for argument in value.arguments:
        if not isinstance(argument, griffe.ExprKeyword):
            return None if argument == "..." else argument
        if argument.name in ("default", "default_factory"):
            return argument.value
    return None


def constructor(cls):
    """Griffe works out a dataclass's, but not a NamedTuple's or a pydantic model's."""
    if "__init__" in cls.all_members:
        return cls.all_members["__init__"].parameters
    kinds, bases = griffe.ParameterKind, set(ancestors(cls))
    kind = kinds.keyword_only if bases & PYDANTIC else kinds.positional_or_keyword
    fields = {
        name: griffe.Parameter(name, kind=kind, default=field_default(member.value))
        for each in reversed((cls, *cls.mro()))
        for name, member in each.attributes.items()
        if bases & {"NamedTuple", *PYDANTIC} and not member.inherited
        # Griffe gives a ClassVar or a property no such label.
        if member.annotation and "instance-attribute" in member.labels and is_offered(member)
    }
    return [griffe.Parameter("self", kind=kinds.positional_or_keyword), *fields.values()]


def stub(name, thing):
    """Lines of Python that declare the thing as a caller sees it, inherited members included."""
    try:
        thing = thing.final_target if thing.is_alias else thing
    except griffe.AliasResolutionError:
        return [f"{name} = ..."]  # It comes from another package.
    if thing.is_function:
        keyword = "async def" if "async" in thing.labels else "def"
        return [f"{keyword} {name}({signature(thing.parameters)}): ..."]
    if not thing.is_class:
        return [f"{name} = ..."]
    members = {n: m for n, m in thing.all_members.items() if is_offered(m) and n != "__init__"}
    attributes = sorted(n for n, member in members.items() if member.is_attribute)
    body = [f"def __init__({signature(constructor(thing))}): ..."]
    body += [" = ".join([*attributes, "..."])] if attributes else []
    body += [line for n in sorted(members.keys() - attributes) for line in stub(n, members[n])]
    return [f"class {name}({', '.join(ancestors(thing))}):", *(f"    {line}" for line in body)]


def describe(folder):
    """The record of the package in this folder: each module's path, then its stubs."""
    lines = []
    for module in sorted(modules_in(load(folder)), key=lambda module: module.path):
        if "._" in module.path or module.path.partition(".")[2].startswith(NOT_FOR_CALLERS):
            continue
        lines.append(f"# {module.path}")
        for name, member in sorted(module.members.items()):
            lines += stub(name, member) if is_offered(member) else []
    return "\n".join(lines) + "\n"


def parsed(path, stubs):
    module = griffe.visit(path, Path(path), stubs)
    for cls in module.classes.values():
        cls.bases = [str(base) for base in cls.bases]  # Their members are written out already.
    return module


def differences(old, new):
    for found in griffe.find_breaking_changes(old, new):
        values = found.old_value, found.new_value
        if found.kind is griffe.BreakageKind.PARAMETER_CHANGED_DEFAULT and any(
            parameter.default == "..." for parameter in values
        ):
            continue
        detail = values[0] or values[1]
        if found.kind is griffe.BreakageKind.CLASS_REMOVED_BASE:
            yield f"{found.obj.path}({detail[0]}): {found.kind.value}"
        elif isinstance(detail, griffe.Parameter):
            yield f"{found.obj.path}({detail.name}): {found.kind.value}"
        else:
            yield f"{found.obj.path}: {found.kind.value}"
    yield from changes_of_async(old, new)


def changes_of_async(old, new):
    for name in old.members.keys() & new.members.keys():
        if ("async" in old[name].labels) != ("async" in new[name].labels):
            yield f"{old[name].path}: Changed between def and async def"
        yield from changes_of_async(old[name], new[name])


def modules_of(record):
    """Each recorded module's path, with what it offered."""
    for path, stubs in re.findall(r"^# (.+)\n((?:[^#].*\n)*)", record, re.MULTILINE):
        yield path, parsed(path, stubs)


def breaks(record, folder, moved):
    """One line for each break. `moved` has the form of `stepwell._moved.MOVED`."""
    root = folder.name
    modules = {module.path: module for module in modules_in(load(folder))}
    moved = {f"{root}.{path}": now for path, now in moved.items()}

    def find(path, name):
        now = moved.get(path, {})
        if isinstance(now, str):
            return find(f"{root}.{now}", name)
        member = modules[path].members.get(name) if path in modules else None
        if member is not None and member.runtime and member.path not in modules:
            return member
        return find(*f"{root}.{now[name]}".split(":")) if name in now else None

    found = []
    for path, old in modules_of(record):
        if path not in modules and path not in moved:
            found.append(f"{path}: Module was removed")
        present = {name: thing for name in old.members if (thing := find(path, name)) is not None}
        lines = [line for name, thing in present.items() for line in stub(name, thing)]
        found += differences(old, parsed(path, "\n".join(lines)))
    return sorted(found)

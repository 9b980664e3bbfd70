"""Calls of a format's functions, macros and methods."""

from typing import TYPE_CHECKING

from footlights.movie.expressions.functions import FUNCTIONS
from footlights.movie.expressions.parsing import Tree
from footlights.movie.twine.logic import folding, passages, records
from footlights.movie.twine.logic.entries import KEYS, VALUES, entries, pairs
from footlights.movie.twine.logic.formulas import CHANGES, FLATTENING, FORMULAS, ROUGH, takes
from footlights.movie.twine.logic.operations import operate
from footlights.movie.twine.logic.records import Shape, leaves, plain
from footlights.movie.twine.logic.terms import (
    UNDEFINED,
    Term,
    Unconvertible,
    call,
    constant,
    formula,
    member,
    pattern,
    term,
)

if TYPE_CHECKING:
    from footlights.movie.twine.logic.lowering import Lowering

_SEARCHES = {
    "find:": "a",
    ".filter": "a",
    ".find": "slice(a, 1, 1)",
    "somepass:": "length(a) > 0",
    ".some": "length(a) > 0",
    "nonepass:": "length(a) == 0",
    "allpass:": "length(a) == length(b)",
    ".every": "length(a) == length(b)",
    ".countWith": "length(a)",
    "altered:": "a",
    ".map": "a",
}
"""Those that try a function on each item: what they give, from what passed and from the list."""


def called(lowering: "Lowering", name: str, args: tuple[Term, ...], wanted: bool = True) -> Shape:
    """What a call gives. That may be left out if it is not `wanted`."""
    if (known := passages.asked(lowering, name, args)) is not None:
        return known
    if name in ("prompt", "prompt:") and args:
        answer = lowering.fresh("answer")
        lowering.ask(answer, args[1] if len(args) > 1 else constant(""), args[0])
        return lowering.value(answer)
    if name in ("parseInt", "Number.parseInt") and (len(args) == 1 or args[1:] == (constant(10),)):
        return _expand(lowering, FORMULAS["parseInt"][0], args)
    if name in _SEARCHES and len(args) > 1:
        return _search(lowering, name, args)
    if name == ".findIndex" and len(args) == 2:
        return _first_passing(lowering, *args)
    if name == ".deleteWith" and len(args) == 2 and args[1].op == "lambda" and not wanted:
        item, test = args[1].args
        kept = call(".filter", args[0], term("lambda", item, term("not", test)))
        lowering.assign(args[0], lowering.value(kept))
        return records.BLANK
    if name in (".reduce", "folded:") and args:
        return folding.folded(lowering, name, args)
    if name in ("sorted:", ".sort", ".toSorted") and args:
        return folding.in_order(lowering, name, args)
    if name in ("dmentries:", "dataentries:") and len(args) == 1:
        return pairs(lowering, lowering.value(args[0]))
    if name in ("dm:", "datamap:") or (name == "Map" and not args):
        return lowering.value(term("map", *args))
    if name == "cond:" and len(args) % 2:
        chain = args[-1]
        for n in reversed(range(0, len(args) - 1, 2)):
            chain = term("if", args[n], args[n + 1], chain)
        return lowering.value(chain)
    if name in (".get", ".set") and len(args) == 2 + (name == ".set"):
        entry = member(args[0], args[1], 0)
        return lowering.value(term("=", entry, args[2]) if name == ".set" else entry)
    if name in (*KEYS, *VALUES, "labels") and len(args) == 1:
        return entries(lowering, name, lowering.value(args[0]))
    if name in ("min:", "max:", "Math.min", "Math.max") and args:
        return _extreme(lowering, name.strip(":")[-3:], args)
    if name in ("reversed:", ".reverse", ".toReversed") and args:
        return _reversed(lowering, name, args)
    if name in CHANGES and args:
        return _change(lowering, name, args, wanted)
    if name in ROUGH and takes(ROUGH[name][0], len(args)):
        lowering.doubts.append(ROUGH[name][1])
        return _expand(lowering, ROUGH[name][0], args, name)
    for source in FORMULAS.get(name, ()):
        if takes(source, len(args)):
            return _expand(lowering, source, args, name)
    written = f"({name})" if name.endswith(":") else name
    raise Unconvertible(f"a movie has nothing like {written}")


def listed(lowering: "Lowering", items: tuple[Term, ...], flatten: bool = False) -> Shape:
    """A list of the items, with those that are spread taken one by one."""
    whole: Shape | None = None
    run: list[Shape] = []

    def add(part: Shape) -> Shape:
        return part if whole is None else operate(lowering, "+", whole, part)

    for item in items:
        shape = lowering.value(item.args[0] if item.op == "spread" else item)
        if item.op == "spread" or (flatten and lowering.kind(shape) == "list"):
            if lowering.kind(shape) == "text":
                raise Unconvertible("a movie cannot spread text into letters")
            whole = add(operate(lowering, "list", *run)) if run else whole
            whole, run = add(shape), []
        else:
            run.append(shape)
    return add(operate(lowering, "list", *run)) if run or whole is None else whole


def _expand(lowering: "Lowering", source: str, args: tuple[Term, ...], name: str = "") -> Shape:
    """Each argument is worked out once, however often the formula names it."""
    given: dict[str, Shape] = {}

    def uses(tree: Tree, letter: str) -> int:
        own = tree.op == "variable" and tree.value == letter
        return own + sum(uses(arg, letter) for arg in tree.args)

    def filled(tree: Tree) -> Shape:
        word = str(tree.value)
        if tree.op == "value":
            return constant(tree.value)
        if tree.op != "variable":
            return operate(lowering, word or tree.op, *map(filled, tree.args))
        if word not in given:
            if word in ("all", "rest"):
                shape = listed(lowering, args[word == "rest" :], name in FLATTENING)
            else:
                shape = lowering.value(args["abc".index(word)])
            several = isinstance(shape, Term) and uses(pattern(source), word) > 1
            given[word] = lowering.once(plain(shape)) if several else shape
        return given[word]

    return filled(pattern(source))


def _change(lowering: "Lowering", name: str, args: tuple[Term, ...], wanted: bool) -> Shape:
    becomes, gives = CHANGES[name]
    whole = args[0]
    if name == ".delete" and lowering.kind(lowering.value(whole)) == "record" and len(args) == 2:
        return lowering.value(term("=", member(whole, args[1], 0), UNDEFINED))
    if name == ".pluck":
        last = plain(operate(lowering, "length", lowering.value(whole)))
        args = whole, lowering.held(formula("random(1, a)", last))
    if not takes(becomes if name != ".clear" else "a", len(args)):
        raise Unconvertible(f"{name} is converted only with its usual arguments")
    if whole.op not in ("variable", "member"):
        return _expand(lowering, gives or becomes, args, name)
    given = lowering.held(_expand(lowering, gives, args, name)) if wanted and gives else None
    lowering.assign(whole, _expand(lowering, becomes, args, name))
    return given or lowering.value(whole)


def _first_passing(lowering: "Lowering", items: Term, test: Term) -> Shape:
    if test.op != "lambda":
        raise Unconvertible("a function is converted only if it is one expression")
    item, body = test.args
    passes = call(".map", items, term("lambda", item, term("not", term("not", body))))
    return lowering.value(call(".indexOf", passes, constant(True)))


def _extreme(lowering: "Lowering", which: str, args: tuple[Term, ...]) -> Shape:
    function = FUNCTIONS[which]
    if function.least <= len(args) <= function.most and all(arg.op != "spread" for arg in args):
        return call(which, *map(lowering.scalar, args))
    numbers, best, item = listed(lowering, args), lowering.fresh(which), lowering.fresh("item")
    lowering.assign(best, operate(lowering, "[]", numbers, constant(1)))
    with lowering.for_each(item, numbers):
        lowering.assign(best, call(which, best, item))
    return best


def _reversed(lowering: "Lowering", name: str, args: tuple[Term, ...]) -> Shape:
    items = lowering.held(listed(lowering, args, flatten=name != "reversed:"))
    turned, item = lowering.fresh("reversed"), lowering.fresh("item")
    lowering.assign(turned, term("list"))
    with lowering.for_each(item, items):
        lowering.run(call(".unshift", turned, item))
    if name == ".reverse" and args[0].op in ("variable", "member"):
        lowering.assign(args[0], lowering.value(turned))
    return lowering.value(turned)


def _search(lowering: "Lowering", name: str, args: tuple[Term, ...]) -> Shape:
    function = args[0] if name.endswith(":") else args[1]
    if function.op != "lambda":
        raise Unconvertible("a function is converted only if it is one expression")
    item, body = function.args
    items = lowering.held(
        listed(lowering, args[1:]) if name[-1] == ":" else lowering.value(args[0])
    )
    found = lowering.fresh("found")
    lowering.assign(found, term("list"))
    with lowering.for_each(item, items):
        maps = name in ("altered:", ".map")
        longer = operate(
            lowering,
            "+",
            lowering.value(found),
            operate(lowering, "list", lowering.value(body if maps else item)),
        )
        test = constant(True) if maps else lowering.test(body)
        lowering.assign(found, operate(lowering, "if", test, longer, lowering.value(found)))
    first = next(leaves(items), records.BLANK)
    given = _expand(lowering, _SEARCHES[name], (found, first))
    return _only_item(lowering, given) if name == ".find" else given


def _only_item(lowering: "Lowering", items: Shape) -> Shape:
    """Unset if there is none."""
    only, item = lowering.fresh("match"), lowering.fresh("item")
    lowering.assign(only, UNDEFINED)
    with lowering.for_each(item, items):
        lowering.assign(only, lowering.value(item))
    lowering.defined(lowering.value(only))  # so that unset differs from 0
    return lowering.value(only)

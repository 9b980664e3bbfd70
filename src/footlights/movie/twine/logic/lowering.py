"""Turns a format's expression into a movie's, and the steps that must come before it."""

from footlights.movie.expressions.values import show
from footlights.movie.format.actions.flow import MAX_WORDS_LENGTH
from footlights.movie.twine.escaping import double_braces
from footlights.movie.twine.logic import calls, passages, records, sharing
from footlights.movie.twine.logic.operations import operate
from footlights.movie.twine.logic.records import Record, Shape, leaves, plain
from footlights.movie.twine.logic.storing import Storing
from footlights.movie.twine.logic.terms import (
    UNDEFINED,
    Term,
    Unconvertible,
    call,
    constant,
    formula,
    member,
    term,
)

_MAX_TESTED = 9
"""The fields of an object that are looked at, to tell whether it is set."""
_OPERATORS = {"+", "-", "*", "/", "%", "<", "<=", ">", ">=", "negate", "[]"}


class Lowering(Storing):
    def scalar(self, given: Term) -> Term:
        return plain(self.value(given))

    def run(self, given: Term) -> None:
        """Does it for what it changes."""
        if given.op == ";":
            for part in given.args:
                self.run(part)
        elif given.op == "after":
            self.run(given.args[1])
        elif given.op != "=" and not (given.op == "call" and str(given.value).startswith(".")):
            self.value(given)
        elif self.known.shares:
            sharing.run(self, given)
        else:
            self.change(given)

    def change(self, given: Term) -> None:
        """Does an assignment or calls a method, on a value that nothing shares."""
        if given.op == "=":
            self.assign(given.args[0], self._stored(given.args[1]))
        else:
            calls.called(self, str(given.value), given.args, wanted=False)

    def ask(self, holder: Term, default: Term, prompt: Term, long: bool = False) -> None:
        """Has a variable keep what a reader types."""
        question, first = self.scalar(prompt), self.scalar(default)
        if first.op == "value":
            first = constant(show(first.value))
        elif self.kind(first) != "text" and default != holder:
            first = formula('"" + a', first)
        self.assign(holder, first)
        path = self.path(holder) or ""
        self.variables.may_be_typed(path)
        words = question.text if question.text is None else double_braces(question.text)
        words = f"{{{self.source(question)}}}" if words is None else words
        step = {"ask": "anyone", "prompt": words, "into": self.variables.name(path)}
        self.steps.append(
            {k: v for k, v in step.items() if v} | ({"longest": MAX_WORDS_LENGTH} if long else {})
        )

    def _doubt_prompts(self, given: Term) -> None:
        """A question is a step, which comes before the expression that needs its answer."""
        later = given.args[1:] if given.op in ("and", "or", "??", "if") else ()
        names = (part.value for arg in later for part in arg.walk() if part.op == "call")
        if any(name in ("prompt", "prompt:") for name in names):
            self.doubts.append("its question is asked even when the answer is not needed")

    def test(self, given: Term) -> Term:
        """It as a condition."""
        self._doubt_prompts(given)
        if given.op in ("and", "or", "not"):
            return term(given.op, *map(self.test, given.args))
        if given.op == "=":
            return self.test(given._replace(op="=="))
        if given.op == "changer":
            return self.test(given.args[0])
        shape = self.value(given)
        return shape if isinstance(shape, Term) else self.defined(shape)

    def defined(self, shape: Shape) -> Term:
        if isinstance(shape, Term) and shape.op == "[]":
            return formula("length(slice(a, b, b)) > 0", *shape.args)
        parts = list(leaves(shape))[:_MAX_TESTED]
        self.variables.tested.update(str(part.value) for part in parts if part.op == "variable")
        return records.joined("or", [term("!=", part, records.BLANK) for part in parts], True)

    def _stored(self, given: Term) -> Shape:
        return given if given == UNDEFINED else self.value(given)

    def value(self, given: Term) -> Shape:
        op, args = given.op, given.args
        self.count_work()
        self._doubt_prompts(given)
        if (path := self.path(given)) is not None:
            return self.read(path)
        match op:
            case "value":
                return given
            case "lowered":
                return args[0]
            case "undefined":
                return records.BLANK
            case "list":
                return calls.listed(self, args)
            case "map" if len(args) % 2 == 0 and all(key.op == "value" for key in args[::2]):
                pairs = zip(args[::2], args[1::2], strict=True)
                return Record({key.value: self.value(field) for key, field in pairs})
            case "member":
                return self._member(given)
            case "call" if given.value in ("pick", "length", "scene", "history"):
                return operate(self, str(given.value), *map(self.value, args))
            case "call" | "name":
                return calls.called(self, str(given.value), args)
            case "=":
                self.run(given)
                return self.value(args[0])
            case "after":
                before: Shape = self.held(self.value(args[0]), always=True)
                self.run(args[1])
                return before
            case "not":
                return self.test(given)
            case "and" | "or" | "??":
                return self._either(op, *args)
            case "if":
                return operate(self, op, self.test(args[0]), *map(self.value, args[1:]))
            case "==" | "!=":
                return self._equality(op, *args)
            case "in" | "not in":
                found = passages.has_tag(self, *args) or operate(self, "in", *map(self.value, args))
                return found if op == "in" else term("not", plain(found))
            case _ if op in _OPERATORS:
                return operate(self, op, *map(self.value, args))
        raise Unconvertible(str(given.value) if op == "unreadable" else "a movie has no such value")

    def _either(self, op: str, left: Term, right: Term) -> Shape:
        """JavaScript gives one of the two values, as in `$count || 0`."""
        first, second = self.value(left), self.value(right)
        if op != "??" and self.kind(second) in ("flag", "") and self.kind(first) in ("flag", ""):
            return term(op, plain(first), plain(second))
        first = self.once(first) if isinstance(first, Term) else first
        test = first if isinstance(first, Term) and op != "??" else self.defined(first)
        return operate(self, "if", test, *((second, first) if op == "and" else (first, second)))

    def _equality(self, op: str, left: Term, right: Term) -> Shape:
        if left.op == "typeof" and right.text == "undefined":
            left, right = left.args[0], UNDEFINED
        if UNDEFINED in (left, right):
            defined = self.defined(self.value(right if left == UNDEFINED else left))
            return defined if op == "!=" else term("not", defined)
        one, other = self.value(left), self.value(right)
        # JavaScript has no fault in comparing an item that a list lacks.
        lenient = left.op == "member" and left.value == 0 and isinstance(other, Term)
        if lenient and isinstance(one, Term) and one.op == "[]" and self.kind(other) != "list":
            whole, at = one.args[0], self.once(one.args[1])
            one, other = formula("slice(a, b, b)", whole, at), term("list", plain(other))
        return operate(self, op, one, other)

    def _several(self, given: Term, whole: Shape, keys: Term) -> Shape:
        """Harlowe's `$list's (a: 1, 3)`: the items, or the letters, at some positions."""
        if keys.op == "list":
            held = term("lowered", self.once(whole)) if isinstance(whole, Term) else given.args[0]
            picks = (member(held, term("lowered", key), 1) for key in keys.args)
            found = self.value(term("list", *picks))
        else:
            each = self.fresh("position")
            pick = term("lambda", each, member(given.args[0], each, 1))
            found = self.value(call(".map", term("lowered", keys), pick))
        return operate(self, "join", found, constant("")) if self.kind(whole) == "text" else found

    def _member(self, given: Term) -> Shape:
        if given.args[0] == call("passage:") and given.args[1].text == "name":
            return call("scene")
        whole, key = self.value(given.args[0]), self.scalar(given.args[1])
        if self.kind(key) == "list":
            return self._several(given, whole, key)
        fields = whole.fields if isinstance(whole, Record) else {}
        is_record = self.kind(whole) == "record"
        if key.text in ("length", "size") and not (is_record and key.text in fields):
            return operate(self, "length", whole)
        if isinstance(whole, Record) and is_record:
            if given.args[0].value == "setup" and key.op == "value":
                raise Unconvertible(f"no passage sets setup.{key.value}")
            return records.field_at(whole, self.once(key))
        if key.text is not None:
            if given.args[0].value == "setup" or self.kind(whole) in ("list", "text", "rows"):
                raise Unconvertible(f'no passage gives it a field "{key.text}"')
            return constant(0) if self.variables.unset_is_zero else records.BLANK
        return operate(self, "[]", whole, self.position(given, key))

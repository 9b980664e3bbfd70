"""AVM1 actions as bytes."""

import re
import struct
from dataclasses import dataclass, field
from enum import IntEnum
from typing import NamedTuple

MOST_BYTES = 0xFFFF
"""In one action, one function's body or one constant pool."""
_LONGEST_POOLED = 80
_LONGEST_PIECE = 8000
"""Letters of text in one push, at up to four bytes each."""


class TooLarge(Exception):
    """The code passes one of the format's limits."""


class Op(IntEnum):
    END = 0x00
    SUBTRACT = 0x0B
    MULTIPLY = 0x0C
    DIVIDE = 0x0D
    NOT = 0x12
    POP = 0x17
    GET_VARIABLE = 0x1C
    TRACE = 0x26
    THROW = 0x2A
    DELETE = 0x3A
    RETURN = 0x3E
    REMAINDER = 0x3F
    ARRAY = 0x42
    OBJECT = 0x43
    TYPE_OF = 0x44
    ADD = 0x47
    LESS = 0x48
    LOOSELY_EQUAL = 0x49
    TO_NUMBER = 0x4A
    TO_TEXT = 0x4B
    DUPLICATE = 0x4C
    GET_MEMBER = 0x4E
    SET_MEMBER = 0x4F
    CALL_METHOD = 0x52
    NEW_METHOD = 0x53
    INSTANCE_OF = 0x54
    BIT_AND = 0x60
    BIT_OR = 0x61
    BIT_XOR = 0x62
    SHIFT_LEFT = 0x63
    EQUAL = 0x66
    GREATER = 0x67
    EXTENDS = 0x69
    STORE = 0x87
    POOL = 0x88
    FUNCTION = 0x8E
    TRY = 0x8F
    PUSH = 0x96
    JUMP = 0x99
    JUMP_IF = 0x9D


class Register(NamedTuple):
    number: int


Operand = Register | bool | float | str | None


def record(op: Op, payload: bytes) -> bytes:
    return struct.pack("<BH", op, len(payload)) + payload


def length_of(code: bytes) -> bytes:
    if len(code) > MOST_BYTES:
        raise TooLarge
    return struct.pack("<H", len(code))


def terminated(text: str) -> bytes:
    """A NUL would end the text early, and a lone surrogate has no UTF-8."""
    return re.sub("[\0\ud800-\udfff]", "\ufffd", text).encode() + b"\0"


class Pool:
    """The texts that one block of actions can push by number."""

    def __init__(self) -> None:
        self.numbers: dict[bytes, int] = {}
        self.size = 2

    def operand(self, text: str) -> bytes:
        data = terminated(text)
        if data not in self.numbers:
            if len(data) > _LONGEST_POOLED or self.size + len(data) > MOST_BYTES:
                return b"\0" + data
            self.numbers[data] = len(self.numbers)
            self.size += len(data)
        number = self.numbers[data]
        return bytes([8, number]) if number < 256 else struct.pack("<BH", 9, number)

    def __bytes__(self) -> bytes:
        return record(Op.POOL, struct.pack("<H", len(self.numbers)) + b"".join(self.numbers))


@dataclass
class Label:
    at: int = 0


@dataclass
class Code:
    pool: Pool
    data: bytearray = field(default_factory=bytearray)
    jumps: list[tuple[int, Label]] = field(default_factory=list)
    """Where each jump ends, and where it leads."""
    pushing: bytes = b""
    """Operands that will share one action."""

    def push(self, *operands: Operand) -> None:
        for operand in operands:
            if isinstance(operand, str) and len(operand) > _LONGEST_PIECE:
                self.push(operand[:_LONGEST_PIECE], operand[_LONGEST_PIECE:])
                self.do(Op.ADD)
                continue
            if len(self.pushing) > MOST_BYTES // 4:
                self.write(b"")
            self.pushing += self._encoded(operand)

    def _encoded(self, operand: Operand) -> bytes:
        match operand:
            case None:
                return b"\2"
            case Register(number):
                return bytes([4, number])
            case bool():
                return bytes([5, operand])
            case str():
                return self.pool.operand(operand)
        if operand == int(operand) and abs(operand) < 2**31:
            return struct.pack("<Bi", 7, int(operand))
        double = struct.pack("<d", operand)
        return b"\6" + double[4:] + double[:4]  # the high word comes first

    def write(self, data: bytes) -> None:
        if self.pushing:
            self.data += record(Op.PUSH, self.pushing)
            self.pushing = b""
        self.data += data

    def do(self, *ops: Op) -> None:
        self.write(bytes(ops))

    def store(self, register: Register) -> None:
        """Moves the top of the stack into a register."""
        self.write(record(Op.STORE, bytes(register)) + bytes([Op.POP]))

    def jump(self, label: Label, op: Op = Op.JUMP) -> None:
        self.write(record(op, b"\0\0"))
        self.jumps.append((len(self.data), label))

    def mark(self, label: Label) -> None:
        self.write(b"")
        label.at = len(self.data)

    def __bytes__(self) -> bytes:
        self.write(b"")
        for end, label in self.jumps:
            if not -0x8000 <= label.at - end < 0x8000:
                raise TooLarge
            struct.pack_into("<h", self.data, end - 2, label.at - end)
        return bytes(self.data)

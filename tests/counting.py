"""A movie that asks for ever, and shows every answer so far."""

COUNTING = """
    # movie.yaml
    players: [ann, bob]
    variables: {said: ""}
    # characters/ann.yaml
    # characters/bob.yaml
    # scenes/a.yaml
    script:
      - while: true
        do:
          - ask: anyone
            prompt: "So far:{said}"
            choices:
              x: {do: {add: {said: '"x"'}}}
              y: {do: {add: {said: '"y"'}}}
              stop: {do: {end: stopped}}
      - end
"""


def so_far(visitor):
    return visitor.event("ask")["prompt"].removeprefix("So far:")


def answer(visitor, letters):
    """Gives what the last question then shows."""
    for letter in letters:
        visitor.act("choose", choice=letter)
        visitor.until(lambda m: any(e["kind"] == "chosen" for e in m.get("events", ())))
    return visitor.messages[-1]["events"][-1]["prompt"].removeprefix("So far:")


def begun(visitor, role="ann"):
    visitor.take(role).send(type="start")
    so_far(visitor)
    return visitor

import random
import unicodedata
import wave

import pytest
from effort import rounds
from tiny import SQUARE, Play, write_movie

from footlights import MovieError, load, problems_in
from footlights.movie.starters import EXAMPLES

ABROAD = """
    # movie.yaml
    format: 1
    start: café noir
    variables: {größe: 2}
    # characters/Zoë 李.yaml
    picture: mé nage.svg
    # scenes/a.yaml
    script: end
    # scenes/café noir.yaml
    script:
      - Zoë 李: Привет, {größe}
      - prose: |
          One

          Two
      - go: a
"""


def transcript(folder):
    return [(e.kind, getattr(e, "text", "")) for e in Play(load(folder)).wait(100).events]


def abroad(folder):
    write_movie(folder, ABROAD)
    (folder / "mé nage.svg").write_text(SQUARE, encoding="utf-8")
    return folder


@pytest.mark.parametrize(
    "resave",
    [
        lambda text: text.replace("\n", "\r\n"),
        lambda text: text.replace("\n", "\r"),
        lambda text: "\ufeff" + text,
        lambda text: "---\n\n" + text.rstrip("\n"),
        lambda text: unicodedata.normalize("NFD", text),
        lambda text: (
            text.replace("script", "Script").replace("go: a", "Go: A").replace("Zoë", "ZOË")
        ),
        lambda text: text.replace("mé nage.svg", ".\\MÉ NAGE.SVG"),
    ],
    ids=["crlf", "cr", "bom", "document-marker", "decomposed", "letter-case", "windows-path"],
)
def test_a_movie_as_people_save_it_plays_as_a_clean_one_does(tmp_path, resave):
    clean = transcript(abroad(tmp_path))
    assert ("line", "Привет, 2") in clean and ("prose", "One\nTwo") in clean
    for path in tmp_path.rglob("*.yaml"):
        path.write_bytes(resave(path.read_text(encoding="utf-8")).encode())
    assert transcript(tmp_path) == clean


def test_file_names_with_decomposed_accents_are_found(tmp_path):
    clean = transcript(abroad(tmp_path))
    for path in [*tmp_path.rglob("*.*")]:
        path.rename(path.with_name(unicodedata.normalize("NFD", path.name)))
    assert transcript(tmp_path) == clean


def test_words_that_look_like_other_things_stay_words(tmp_path):
    words = ["yes", "no", "on", "1.50", "007", "true", "12:30"]
    script = "".join(f"  - narrate: {word}\n" for word in words)
    write_movie(tmp_path, f"# scenes/a.yaml\nscript:\n{script}  - end\n")
    assert Play(load(tmp_path)).wait(400).said() == words


def refusal(folder):
    with pytest.raises(MovieError) as caught:
        load(folder)
    return str(caught.value)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"script:\n  - end\n - end\n", "scenes/a.yaml:3: this is not valid YAML"),
        (b"script:\n\t- end\n", "Indent with spaces"),
        (b'script:\n  - narrate: "open\n  - end\n', "scenes/a.yaml:2: this is not valid YAML"),
        (b"script:\n  - narrate: caf\xe9\n", "scenes/a.yaml:2: this file is not UTF-8"),
        (b"script:\n  - narrate: a\x00b\n", "scenes/a.yaml:2: this line holds an invisible"),
        (b"script: " + b"[" * 100_000, "nest"),
        (b"script: &a [*a]", "YAML"),
        (b"script: !!python/object/apply:os.getcwd []", "YAML"),
        (b"#" * 3_000_000, "over 2,000,000 bytes"),
    ],
    ids=lambda value: "" if isinstance(value, bytes) else value,
)
def test_a_malformed_file_is_refused_with_its_place_and_cause(tmp_path, content, message):
    (write_movie(tmp_path, "") / "scenes/a.yaml").write_bytes(content)
    assert message in refusal(tmp_path)


def test_an_alias_bomb_is_refused_and_ordinary_aliases_work(tmp_path):
    rows = ["a0: &a0 [x, x]"] + [f"a{n}: &a{n} [*a{n - 1}, *a{n - 1}]" for n in range(1, 50)]
    assert "over 200,000 values" in refusal(
        write_movie(tmp_path, "# scenes/a.yaml\n" + "\n".join(rows))
    )
    write_movie(tmp_path, "# scenes/a.yaml\nscript: [&hi {narrate: Hi}, *hi, end]")
    assert Play(load(tmp_path)).wait(60).said() == ["Hi", "Hi"]


@pytest.mark.parametrize(
    "path", ["../out.svg", "a/../../out.svg", "..\\out.svg", "/out.svg", "C:/out.svg"]
)
def test_an_asset_path_cannot_leave_the_folder(tmp_path, path):
    (tmp_path / "out.svg").write_text(SQUARE, encoding="utf-8")
    folder = write_movie(tmp_path / "movie", f"# scenes/a.yaml\nbackdrop: {path}\nscript: end")
    assert "outside the movie's folder" in refusal(folder)


def test_links_out_of_the_folder_are_not_followed(tmp_path):
    (tmp_path / "out.svg").write_text(SQUARE, encoding="utf-8")
    (tmp_path / "out.yaml").write_text("secret: 1", encoding="utf-8")
    folder = write_movie(tmp_path / "movie", "# scenes/a.yaml\nbackdrop: in.svg\nscript: end")
    (folder / "in.svg").symlink_to(tmp_path / "out.svg")
    (folder / "scenes/b.yaml").symlink_to(tmp_path / "out.yaml")
    message = refusal(folder)
    assert '"in.svg"' in message and "b.yaml:1: this links" in message and "secret" not in message


def test_a_line_lasts_as_long_as_its_recording_and_a_broken_one_is_reported(tmp_path):
    write_movie(tmp_path, "# scenes/a.yaml\nscript: [{narrate: Hi, voice: hi.wav}, end]")
    with wave.open(str(tmp_path / "hi.wav"), "wb") as sound:
        sound.setparams((1, 2, 8000, 0, "NONE", ""))
        sound.writeframes(bytes(2 * 8000 * 5))
    assert Play(load(tmp_path)).of("line")[0].ticks == 5 * 30 + 9
    (tmp_path / "hi.wav").write_bytes(b"not a sound")
    assert "cannot be read as a sound" in refusal(tmp_path)


def test_the_names_of_steps_and_lines_outlive_edits_around_them(tmp_path):
    def names(*steps):
        write_movie(tmp_path, f"# scenes/a.yaml\nscript: [{', '.join(steps)}, end]")
        return set(load(tmp_path).scenes["a"].links)

    ask = "{ask: anyone, choices: {x: {words: %s, do: {narrate: Inside}}}}"
    before = names("narrate: One", ask % "Yes", "{narrate: Two, id: two}")
    after = names("narrate: New", "narrate: One", "wait: 1", ask % "Aye", "{narrate: 2, id: two}")
    assert before < after and len(after - before) == 2


@pytest.mark.parametrize("seed", range(rounds(6, 40)))
def test_a_damaged_example_gives_problems_and_never_a_crash(tmp_path, seed):
    dice = random.Random(seed)
    source = EXAMPLES / dice.choice(["hades", "invaders"])
    scraps = ["[]", "{}", "", "x", "-1", "[1, [2]]", "{a: b}", "1e999", "{who: {}}", "[~]", "'{'"]
    for path in source.rglob("*.yaml"):
        rows = path.read_text(encoding="utf-8").split("\n")
        for row in dice.sample(range(len(rows)), 2):
            head, colon, _ = rows[row].partition(":")
            nested = row + 1 < len(rows) and rows[row].endswith(":")
            rows[row] = (
                f"{head}{colon} {dice.choice(scraps)}" if colon and not nested else rows[row]
            )
        target = tmp_path / path.relative_to(source)
        target.parent.mkdir(exist_ok=True)
        target.write_text("\n".join(rows), encoding="utf-8")
    problems = problems_in(tmp_path)
    assert problems
    for problem in problems:
        assert (tmp_path / problem.file).is_file()
        assert not any(word in problem.message for word in ("Input should", "Scalar", "None"))


@pytest.mark.parametrize(
    ("scene", "line", "cause"),
    [
        ("script:\n\t- shot: wide\n\t- end\n", 2, "not tabs"),
        ("set:\xa0none\nscript: [end]\n", 1, "no-break space"),
        ("```yaml\nscript: [end]\n```\n", 1, "backticks"),
    ],
)
def test_pasted_text_that_is_not_yaml_gets_one_error_with_its_cause(tmp_path, scene, line, cause):
    (write_movie(tmp_path, "") / "scenes/a.yaml").write_text(scene, "utf-8")
    assert [(p.line, cause in p.message) for p in problems_in(tmp_path)] == [(line, True)]

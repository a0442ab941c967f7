"""TOML as people type it: what has only one meaning is put right, and the rest is explained."""

import re

_FILE_NAME = re.compile(r'"[^"\n]{1,500}\.(tmx|tmj|png|jpe?g|svg|wartable)"', re.IGNORECASE)
_BACKSLASHES = re.compile(r"\\+(?!\\|u[0-9a-fA-F]{4})")
_NAME = r"[^\W\d][\w-]*+(?: ++[\w-]++)*+"
_TOKEN = re.compile(
    r'"""(?:\\.|[^\\])*?(?:"{3,5}|\\?\Z)'
    r"|'''.*?(?:'{3,5}|\Z)"
    r'|"(?:\\[^\n]|[^"\\\n])*+"?'
    r"|'[^'\n]*+'?"
    r"|#[^\n]*+"
    r"|^[ \t]*+\[(?P<heading>[\w .-]++)\](?=[ \t]*+(?:#|$))"
    rf"|(?P<name>{_NAME})(?P<is_key>(?=[ \t]*+(?:=|\.[^\W\d])))?"
    r"|\w++",
    re.MULTILINE | re.DOTALL,
)
_NOT_UNDERSTOOD = "this line is not understood"
_TWICE = "this is written twice in the file; keep one, and put all of a heading's lines under it"
_LIKELY_FIXES = (
    (r"^\{\\rtf", "the file is rich text, so save it as plain text"),
    (r"[“”‘’]", 'write straight quotes (") in place of curly ones'),  # noqa: RUF001
    (r"=\s*-?\d+,\d+\s*($|[#,}])", "write a decimal point in place of the comma"),
    (r"\"[^\"]*\\[^\"]*\"", "write / in place of \\ in paths"),
    (r"\u00a0", "replace the no-break space with an ordinary one"),
    (r"[\u2013\u2014\u2212]\d", "write a plain hyphen (-) for minus"),
    (r"=\s*-?\.\d", "write a 0 before the decimal point"),
    (r"=\s*0\d", "leave out the 0 at the front of the number"),
    (r"=\s*-?[\d.]+\s*([+%\"']|[a-z]+)\s*($|#)", "write the number alone, with nothing after it"),
    (r"(?i)=\s*(yes|no|on|off)\s*($|[#,}])", "write true or false"),
    (r"^[^\"]*(\"[^\"]*\"[^\"]*)*\"[^\"]*$", 'a quote (") is missing'),
    (r"^\s*\[[^\]=]*$", "end the heading with ]"),
    (r"^\s*[\w\"][^=,]*:", "write = in place of the colon"),
    (r"=\s*($|#)", "write a value after the ="),
    (r"=\s*[^\s\[{][^\[{]*,", "put a list in square brackets, as in [7, 5, 0]"),
    (r"=\s*(\[\s*)?(?!true|false)[^\W\d]", 'put text in quotes, as in "Home Guard"'),
    (r"^\s*[^\W\d][^=]*$", "write a key, = and a value, or begin a remark with #"),
)
_BY_CAUSE = {
    "Unclosed array": "a list here or just above lacks a comma, or its closing ]",
    "Unclosed inline table": "a { table } stands on one line, with commas, and ends with }",
}
_LONGEST_LINE = 500


def put_right(text: str) -> str:
    """With `/` for backslashes in names of files, quotes round keys that have spaces or accents,
    and `true` and `false` in small letters. Every line keeps its number."""
    text = _FILE_NAME.sub(lambda name: _BACKSLASHES.sub("/", name[0]), text)
    return _TOKEN.sub(_mended, text)


def _mended(token: re.Match[str]) -> str:
    if heading := token["heading"]:
        return token[0].replace(heading, ".".join(map(_as_key, heading.split("."))))
    if token["is_key"] is not None:
        return _as_key(token[0])
    return token[0].lower() if token[0].lower() in ("true", "false") else token[0]


def _as_key(name: str) -> str:
    bare = name.strip()
    return name if bare.isascii() and " " not in bare else f'"{bare}"'


def explained(text: str, message: str) -> tuple[str, str]:
    """The cause and the place of one of the parser's errors."""
    cause, _, where = message.partition(" (at ")
    lines = text.rstrip("\n").split("\n")
    found = re.match(r"line (\d+)", where)
    number = min(int(found[1]), len(lines)) if found else len(lines)
    if cause.startswith(("Cannot", "Duplicate")):
        return _TWICE, f"line {number}"
    line = lines[number - 1][:_LONGEST_LINE]
    fixes = (fix for pattern, fix in _LIKELY_FIXES if re.search(pattern, line))
    fix = next(fixes, _BY_CAUSE.get(cause, cause[:1].lower() + cause[1:]))
    return f"{_NOT_UNDERSTOOD}; {fix}", f"line {number}"

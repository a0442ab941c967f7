import json

from hypothesis import example, given, settings
from hypothesis import strategies as st

from wartable.core.changes import changed, difference

VALUES = st.recursive(
    st.sampled_from([None, True, False, 0, 1, 1.0, "a"]),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.sampled_from("ab"), inner),
    max_leaves=6,
)


@settings(derandomize=True, database=None, deadline=None)
@given(VALUES, VALUES)
@example({"a": [1]}, {"a": [True]})
@example([{"a": 0, "b": 0}], [{"b": 0, "a": 0}])
def test_changes_give_exactly_the_new_value_and_leave_the_old(old, new):
    before = json.dumps(old)
    assert json.dumps(changed(old, difference(old, new))) == json.dumps(new)
    assert json.dumps(old) == before


def test_only_what_differs_is_recorded():
    old = {"turn": 1, "units": [{"hex": 3}, {"hex": 4}]}
    assert difference(old, old | {"units": [{"hex": 3}, {"hex": 5}]}) == [(("units", 1, "hex"), 5)]
    assert difference(old, dict(old)) == []


def test_a_list_that_grows_records_only_what_is_added():
    assert difference({"log": [1]}, {"log": [1, 2, 3]}) == [(("log", 1), 2), (("log", 2), 3)]

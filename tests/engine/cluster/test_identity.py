from kschool.engine.cluster.identity import generated_name, seconds_of, timestamp


def test_every_ordinal_gets_a_name_of_its_own():
    assert len({generated_name("web-", ordinal) for ordinal in range(20_000)}) == 20_000


def test_names_never_change_because_stored_commands_hold_them():
    assert [generated_name("web-", ordinal) for ordinal in (1, 2)] == ["web-wzrc7", "web-krc2r"]


def test_a_long_prefix_is_cut_to_fit_a_label():
    assert len(generated_name("x" * 100, 1)) == 63


def test_timestamps_are_read_as_they_are_written():
    assert timestamp(seconds_of("2026-03-01T12:00:05Z")) == "2026-03-01T12:00:05Z"

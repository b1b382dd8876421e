import pytest

from kschool.accounts.links import is_local


@pytest.mark.parametrize("host", ["localhost", "school.localhost", "127.0.0.1", "127.0.1.1", "[::1]", "0.0.0.0"])
def test_a_link_to_the_server_itself_is_local(host):
    assert is_local(f"http://{host}:8000/join/")


@pytest.mark.parametrize("host", ["192.168.1.20", "kschool.example", "notlocalhost"])
def test_a_link_that_others_can_open_is_not(host):
    assert not is_local(f"http://{host}:8000/join/")

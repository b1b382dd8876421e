from kschool.cli import main


def test_manifests_go_to_standard_output_and_the_report_to_standard_error(tmp_path, capsys):
    compose, rancher = tmp_path / "compose.yml", tmp_path / "rancher.yml"
    compose.write_bytes(b"\xef\xbb\xbfweb:\r\n  image: nginx\r\n  volumes: [data]\r\n")
    rancher.write_text("web: {scale: 3}")

    assert main(["convert", str(compose), str(rancher)]) == 0

    printed = capsys.readouterr()
    assert "replicas: 3" in printed.out
    assert printed.err.startswith(f"{compose}:3: Left out: `web.volumes`")


def test_a_broken_file_prints_no_manifests(tmp_path, capsys):
    (compose := tmp_path / "compose.yml").write_text("web:\n\timage: nginx\n")

    assert main(["convert", str(compose)]) == 1

    printed = capsys.readouterr()
    assert (printed.out, printed.err.startswith(f"{compose}:2: Cannot convert")) == ("", True)

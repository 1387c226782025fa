from pyport import compat


def test_a_script_finds_its_folder_by_the_full_path_that_mfilename_gives(tmp_path):
    (tmp_path / "script.m").touch()
    found = compat.which(compat.mfilename(str(tmp_path / "script"), __file__))
    assert found == str(tmp_path / "script.m")

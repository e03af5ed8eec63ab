"""What a build would hold. `tests/download/try_zips.py` tries a real one."""

import pytest

from shipping.contents import LEFT_OUT_OF_PYTHON, libraries, library_files, standard_modules
from shipping.licences import licences


def test_a_library_comes_whole_with_those_that_it_needs_and_without_its_tests():
    used = libraries(["pyrr", "pysdl2-dll", "pytest; sys_platform == 'none'"])
    assert [each.name for each in used] == ["multipledispatch", "numpy", "pyrr", "pysdl2-dll"]
    files = library_files(used)
    assert {"numpy", "numpy.polynomial.legendre", "pyrr.objects.quaternion"} <= {*files.modules}
    assert not [name for name in files.modules if ".tests." in name]
    assert len([path for path in files.native | files.data if path.startswith("sdl2dll/dll/")]) == 1


def test_mods_get_the_standard_library():
    modules = {*standard_modules()}
    assert {"fractions", "statistics", "xml.dom.minidom", "encodings.cp1252"} <= modules
    assert modules.isdisjoint(LEFT_OUT_OF_PYTHON)


def test_every_dependency_has_a_licence_to_carry():
    used = libraries()
    text = licences(used, [])
    assert all(f"\n{each.name} {each.version}\n===" in text for each in used)
    assert "PYTHON SOFTWARE FOUNDATION LICENSE" in text and "SIL OPEN FONT LICENSE" in text


def test_a_native_library_of_unknown_origin_stops_the_build(tmp_path):
    with pytest.raises(LookupError, match=r"libstray\.so"):
        licences([], [tmp_path / "libstray.so"])

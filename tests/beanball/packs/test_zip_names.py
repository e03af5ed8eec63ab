"""The names in a zip give the same pack on every system."""

import struct
import zipfile
import zlib

import pytest

from beanball.mods.archive import members_of, write_zip
from beanball.mods.unpacked import unpacked
from tests.beanball.packs.zips import PARK, zipped
from tests.gltf_files import png, textured

pytestmark = pytest.mark.platform

RED = png([[(1, 0, 0)]])
HIT = "lab", "hit", "--mph", "100", "--launch", "28", "--park", "try"


def park(part):
    return f"{PARK}entities: {{Ad: {{{part}}}}}\n"


def in_code_page(file, word, code_page):
    """Renames `XXXX` in a zip, as Windows' own tool would write it."""
    file.write_bytes(file.read_bytes().replace(b"XXXX", word.encode(code_page)))
    return file


def test_names_and_folders_may_be_in_any_case(cli, tmp_path):
    files = {"m/scenes/Parks/try.yaml": park("Sign: {image: ad.png}"), "m/scenes/PARKS/Ad.PNG": RED}
    done = cli(*HIT, "--mods", zipped(tmp_path / "p.zip", files))
    assert done.returncode == 0, done.stderr


@pytest.mark.parametrize(
    "part", ["Sign: {image: щиты.png}", "Mesh: {file: a.glb}", "Ambience: {sound: щиты}"]
)
def test_a_file_lost_to_a_code_page_says_so_even_once_installed(cli, tmp_path, part):
    textured("щиты.png").save(tmp_path / "a.glb")
    files = {"try.yaml": park(part), "XXXX.png": RED, "a.glb": (tmp_path / "a.glb").read_bytes()}
    file = zipped(tmp_path / "p.zip", {f"scenes/parks/{name}": data for name, data in files.items()})
    with members_of(in_code_page(file, "щиты", "cp866")) as members, (tmp_path / "q.zip").open("wb") as copy:
        write_zip(members, copy)
    done = cli(*HIT, "--mods", tmp_path / "q.zip")
    assert done.returncode and "the names in the zip are not Unicode. Make the zip again" in done.stderr


def test_a_code_page_does_no_harm_where_the_names_match_or_are_not_used(cli, tmp_path):
    files = {"scenes/parks/try.yaml": park("Sign: {image: café.png}"), "scenes/parks/XXXX.png": RED}
    file = zipped(tmp_path / "p.zip", {f"XXXX/{name}": data for name, data in files.items()})
    assert cli(*HIT, "--mods", in_code_page(file, "café", "cp437")).returncode == 0


def test_a_name_that_is_also_given_in_unicode_is_read_from_there(tmp_path, home):
    name, entry = "scenes/щиты".encode(), zipfile.ZipInfo("scenes/XXXX")
    entry.extra = struct.pack("<HHBI", 0x7075, 5 + len(name), 1, zlib.crc32("scenes/щиты".encode("cp866")))
    entry.extra += name
    folder = unpacked(in_code_page(zipped(tmp_path / "p.zip", {entry: "a"}), "щиты", "cp866"), home)
    assert sorted(file.name for file in folder.rglob("*")) == ["scenes", "щиты"]

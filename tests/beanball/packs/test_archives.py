"""What is taken from a zip or a folder, and what is refused."""

import random
import stat
import zipfile

import pytest

from beanball.mods import archive
from beanball.mods.unpacked import unpacked
from engine.errors import UserError
from tests.beanball.packs.zips import written, zipped


def files_in(folder):
    return {
        file.relative_to(folder).as_posix(): file.read_text() for file in folder.rglob("*") if file.is_file()
    }


def entry(name, **fields):
    info = zipfile.ZipInfo(name)
    for key, value in fields.items():
        setattr(info, key, value)
    return info


@pytest.mark.parametrize(
    "files",
    [
        {"scenes/é.yaml": "a"},
        {"./scenes/é.yaml": "a"},
        {"My Park\\scenes\\é.yaml": "a", "My Park\\Thumbs.db": ""},
        {"Downloads/park/scenes/é.yaml": "a", "Downloads/read me.txt": ""},
        {
            "p/": "",
            "p/scenes/e\u0301.yaml": "a",
            "p/.DS_Store": "",
            "__MACOSX/p/scenes/._é.yaml": "",
            "p/Icon\r": "",
        },
    ],
)
def test_a_zip_made_by_hand_gives_the_same_files(files, tmp_path, home):
    assert files_in(unpacked(zipped(tmp_path / "p.zip", files), home)) == {"scenes/é.yaml": "a"}


def test_macos_does_not_mark_its_names_as_utf_8(tmp_path, home):
    file = zipped(tmp_path / "p.zip", {"scenes/XX.yaml": "a"})
    file.write_bytes(file.read_bytes().replace(b"XX", "é".encode()))
    assert files_in(unpacked(file, home)) == {"scenes/é.yaml": "a"}


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("../out.txt", "leads outside"),
        ("scenes/../../out.txt", "leads outside"),
        ("scenes\\..\\..\\out.txt", "leads outside"),
        ("{tmp}/out.txt", "leads outside"),
        ("C:out.txt", "leads outside"),
        ("scenes/nul.yaml", "leads outside"),
        ("scenes/a.yaml:stream", "Windows allows no"),
        ("scenes/A.yaml", "one file on most systems"),
        ("scenes/" + "deep/" * 50 + "a", "over the limit"),
        (entry("scenes/link", external_attr=(stat.S_IFLNK | 0o777) << 16), "is a link"),
        (entry("scenes/b.yaml", compress_type=zipfile.ZIP_BZIP2), "Zip it with Deflate"),
    ],
)
def test_a_bad_member_refuses_the_zip_before_anything_is_written(name, words, tmp_path, home):
    name = name.format(tmp=tmp_path) if isinstance(name, str) else name
    file = zipped(tmp_path / "p.zip", {"scenes/a.yaml": "", name: "x"})
    with pytest.raises(UserError, match=words):
        unpacked(file, home)
    assert list(tmp_path.iterdir()) == [file]


@pytest.mark.parametrize(
    ("files", "words"), [({"a.jpg": ""}, "is not a mod"), ({"a/scenes/x": "", "b/scenes/x": ""}, "two mods")]
)
def test_a_zip_holds_one_mod(files, words, tmp_path, home):
    with pytest.raises(UserError, match=words):
        unpacked(zipped(tmp_path / "p.zip", files), home)


@pytest.mark.parametrize(
    ("limit", "words"), [("MOST_BYTES", "MiB"), ("MOST_FILES", "files"), ("_LARGEST_INDEX", "files")]
)
def test_a_zip_past_a_limit_is_refused_unopened(limit, words, tmp_path, home, monkeypatch):
    monkeypatch.setattr(archive, limit, 100 if limit == "_LARGEST_INDEX" else 3)
    with pytest.raises(UserError, match=f"limit of .* {words}"):
        unpacked(zipped(tmp_path / "p.zip", {f"scenes/{n}": "x" for n in range(4)}), home)
    assert not home.exists()


def test_a_member_larger_than_it_says_is_not_written_out(tmp_path, home):
    file = zipped(tmp_path / "p.zip", {"scenes/a": bytes(0x111111)})
    file.write_bytes(file.read_bytes().replace(b"\x11\x11\x11\x00", b"\x11\x00\x00\x00"))
    with pytest.raises(UserError, match="damaged"):
        unpacked(file, home)
    assert not files_in(home)


def test_a_cut_or_corrupt_zip_is_one_line_or_is_whole(tmp_path, home):
    text, luck = "name: value\n" * 20, random.Random(1)
    good = zipped(tmp_path / "p.zip", {"scenes/a.yaml": text}).read_bytes()
    for number in range(150):
        data, at = bytearray(good), luck.randrange(len(good))
        data[at:] = b"" if number % 5 == 0 else bytes([data[at] ^ luck.randrange(1, 256)]) + data[at + 1 :]
        (file := tmp_path / f"{number}.zip").write_bytes(data)
        try:
            assert files_in(unpacked(file, home)) == {"scenes/a.yaml": text}
        except UserError as error:
            assert str(error).startswith(f"{file}: ") and "\n" not in str(error)


def test_a_changed_zip_is_unpacked_again(tmp_path, home):
    for text in "ab":
        assert files_in(unpacked(zipped(tmp_path / "p.zip", {"scenes/x": text}), home)) == {"scenes/x": text}


def test_a_folder_with_a_link_is_no_pack(tmp_path, home):
    folder = written(tmp_path / "p", {"scenes/a.yaml": "", "../other/b.yaml": ""})
    try:
        (folder / "scenes/more").symlink_to(tmp_path / "other", target_is_directory=True)
    except OSError:
        pytest.skip("this system does not let it make links")
    if not (folder / "scenes/more").is_symlink():
        pytest.skip("this system does not let it make links")
    with pytest.raises(UserError, match="is a link"):
        unpacked(folder, home)

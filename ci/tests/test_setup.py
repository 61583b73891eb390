"""ci/setup, against a package manager that only records what it is asked."""

import os
import subprocess

import pytest

INSTALL = "apt-get install --yes --no-install-recommends why3 cvc4"


@pytest.fixture
def run_setup(bare, toolbox, tmp_path):
    calls = tmp_path / "calls"
    calls.touch()

    def run(missing="why3|cvc4", user=0, system="debian", apt_status=0, sudo=True, **env):
        release = bare.write("os-release", f'ID={system}\nVERSION_ID="12"\n')
        toolbox.fake("dpkg-query", f'case "$3" in {missing}) exit 1;; esac; echo installed')
        toolbox.fake("id", f"echo {user}")
        toolbox.fake("apt-get", f'echo "apt-get $*" >> "{calls}"; exit {apt_status}')
        toolbox.fake("sudo", f'printf "sudo " >> "{calls}"; exec "$@"')
        toolbox.remove("cvc4")
        if not sudo:
            toolbox.remove("sudo")
        env = {"HOLDFAST_NO_INSTALL": "0", "HOLDFAST_OS_RELEASE": str(release), **env}
        result = subprocess.run(
            [bare.root / "ci/setup"],
            env={**os.environ, **toolbox.env, **env},
            capture_output=True,
            text=True,
        )
        return result.returncode, result.stderr, calls.read_text().splitlines()

    return run


def test_nothing_missing_means_nothing_done(run_setup):
    assert run_setup(missing="none") == (0, "", [])


def test_root_installs_only_what_is_missing_after_saying_so(run_setup):
    said = "setup: these Debian packages are missing: why3 cvc4\n"
    assert run_setup() == (0, said, ["apt-get update", INSTALL])


def test_another_user_goes_through_sudo(run_setup):
    status, _, calls = run_setup(user=1000)
    assert (status, calls) == (0, ["sudo apt-get update", f"sudo {INSTALL}"])


@pytest.mark.parametrize("situation, reason", [
    ({"HOLDFAST_NO_INSTALL": "1"}, "HOLDFAST_NO_INSTALL is set"),
    ({"system": "fedora"}, "this is not Debian 12"),
    ({"user": 1000, "sudo": False}, "sudo is missing"),
])
def test_where_it_may_not_install_it_lists_and_stops(run_setup, situation, reason):
    status, said, calls = run_setup(**situation)
    assert (status, calls) == (2, [])
    assert "missing: why3 cvc4" in said and reason in said


def test_a_library_of_another_architecture_needs_that_added_first(bare, toolbox, tmp_path):
    release = bare.write("os-release", 'ID=debian\nVERSION_ID="12"\n')
    toolbox.fake("dpkg-query", 'case "$3" in *:arm64) exit 1;; esac; echo installed')
    toolbox.fake("id", "echo 0")
    for tool in ("dpkg", "apt-get"):
        toolbox.fake(tool, f'echo "{tool} $1 $2"')
    env = {**toolbox.env, "HOLDFAST_OS_RELEASE": str(release)}
    assert subprocess.check_output([bare.root / "ci/setup"], env=env) == b""
    said = subprocess.check_output([bare.root / "ci/setup", "--deep"], env=env, text=True)
    assert said == "dpkg --add-architecture arm64\napt-get update \napt-get install --yes\n"


def test_a_failed_installation_is_exit_2(run_setup):
    status, said, _ = run_setup(apt_status=100)
    assert status == 2
    assert "apt-get could not install them" in said

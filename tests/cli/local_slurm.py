"""A private one-node Slurm on the loopback address, for as long as a test needs it."""

import contextlib
import os
import shutil
import socket
import subprocess
import sys
import tempfile
import time
from pathlib import Path

SEARCH_PATH = os.environ["PATH"] + ":/usr/sbin"
DAEMONS = {name: shutil.which(name, path=SEARCH_PATH) for name in ("munged", "slurmctld", "slurmd")}
AVAILABLE = os.geteuid() == 0 and all(DAEMONS.values()) and shutil.which("sbatch") is not None


def free_ports(count):
    with contextlib.ExitStack() as stack:
        servers = [socket.create_server(("127.0.0.1", 0)) for _ in range(count)]
        return [stack.enter_context(server).getsockname()[1] for server in servers]


def wait_until(condition, what, seconds=120):
    deadline = time.monotonic() + seconds
    while not condition():
        if time.monotonic() > deadline:
            raise TimeoutError(f"gave up waiting for {what}")
        time.sleep(0.02)


class LocalSlurm(contextlib.ExitStack):
    """Its `env` points Slurm's commands at it. A `with` block that fails prints its logs."""

    def __init__(self, **settings):
        super().__init__()
        self.folder = Path(self.enter_context(tempfile.TemporaryDirectory(prefix="upcard-slurm-")))
        self.folder.chmod(0o755)
        self.env = {"SLURM_CONF": str(self.folder / "slurm.conf")}
        self.push(self._show_logs_after_failure)
        try:
            self._configure(settings)
            self._start()
        except BaseException:
            self.__exit__(*sys.exc_info())
            raise

    def tool(self, *command, check=True):
        env = {**os.environ, **self.env}
        return subprocess.run(command, env=env, capture_output=True, text=True, check=check).stdout

    def _show_logs_after_failure(self, failure, *_):
        for log in self.folder.glob("*.log") if failure else ():
            print(log.name, log.read_text()[-2000:], sep="\n")

    def _configure(self, extra):
        host = socket.gethostname().split(".")[0]
        controller_port, node_port = free_ports(2)
        settings = {
            "ClusterName": "test",
            "SlurmctldHost": f"{host}(127.0.0.1)",
            "SlurmctldPort": controller_port,
            "SlurmdPort": node_port,
            "CommunicationParameters": "NoInAddrAny,NoCtldInAddrAny",
            "AuthInfo": f"socket={self.folder}/munge,cred_expire=5",
            "SlurmUser": "root",
            "SlurmctldPidFile": self.folder / "controller.pid",
            "SlurmdPidFile": self.folder / "node.pid",
            "StateSaveLocation": self.folder / "controller",
            "SlurmdSpoolDir": self.folder / "node",
            # Nothing here needs control groups, and the node need not have the cores it claims.
            "ProctrackType": "proctrack/linuxproc",
            "TaskPlugin": "task/none",
            "SlurmdParameters": "config_overrides",
            "SelectType": "select/cons_tres",
            "SelectTypeParameters": "CR_CPU",
            "SchedulerParameters": "batch_sched_delay=0,sched_interval=1,sched_min_interval=0",
            **extra,
            "NodeName": f"node NodeHostname={host} NodeAddr=127.0.0.1 CPUs=4",
            "PartitionName": "all Nodes=node Default=YES",
        }
        lines = [f"{key}={value}\n" for key, value in settings.items()]
        Path(self.env["SLURM_CONF"]).write_text("".join(lines))
        (self.folder / "key").touch(0o600)
        (self.folder / "key").write_bytes(os.urandom(128))

    def _daemon(self, name, *arguments):
        with open(self.folder / f"{name}.log", "w") as log:
            process = subprocess.Popen(
                [DAEMONS[name], *arguments], env={**os.environ, **self.env}, stdout=log, stderr=log
            )
        self.callback(process.wait)
        self.callback(process.terminate)

    def _start(self):
        files = {"socket": "munge", "key-file": "key", "pid-file": "munge.pid", "seed-file": "seed"}
        paths = [f"--{option}={self.folder / name}" for option, name in files.items()]
        self._daemon("munged", "--foreground", "--force", *paths)
        wait_until((self.folder / "munge").exists, "munged")
        self._daemon("slurmctld", "-D")
        self._daemon("slurmd", "-D", "-N", "node")
        wait_until(lambda: self.tool("sinfo", "-ho%t", check=False).strip() == "idle", "the node")
        self.callback(self.cancel_all)

    def cancel_all(self):
        self.tool("scancel", "--partition=all")
        wait_until(lambda: not self.tool("squeue", "-h"), "an empty queue")

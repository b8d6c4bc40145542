"""A real `tablee-server` process."""

import os
import subprocess

from tests.support.commands import command_path
from tests.support.protocol_client import SocketClient


class ServerProcess:
    def __init__(self, folder, *arguments, **environment):
        self.folder, self.port, self.clients = folder, 0, []
        self._arguments, self._environment = arguments, environment
        self.start()

    def start(self):
        command = [command_path("tablee-server"), "--port", str(self.port), "--data", self.folder, *self._arguments]
        environment = os.environ | self._environment
        self.process = subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, env=environment)
        self.first_output = self.process.stdout.readline().decode().strip()
        self.port = int(self.first_output.rpartition(":")[2])

    def kill(self):
        self.process.kill()
        self.process.communicate()

    def connect(self, tls=False):
        self.clients.append(SocketClient(self.port, tls))
        return self.clients[-1]

    def join(self, name, token=None, **fields):
        return self.connect().hello(name, token, **fields)

    def __enter__(self):
        return self

    def __exit__(self, *error):
        for client in self.clients:
            client.close()
        if self.process.poll() is None:
            self.kill()

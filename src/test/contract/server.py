"""A jar's local server, for as long as a module of tests runs."""

import http.client
import re
import subprocess
import threading
import unittest


class Server:
    def __init__(self, jar, *flags):
        process = subprocess.Popen(["java", "-jar", jar, *flags], stdout=subprocess.PIPE, text=True)
        unittest.addModuleCleanup(process.stdout.close)
        unittest.addModuleCleanup(process.wait)
        unittest.addModuleCleanup(process.terminate)
        self.url, self.port = re.search(r"(http://127\.0\.0\.1:(\d+))", process.stdout.readline()).groups()
        # The server logs every request, and would stop at a full pipe.
        threading.Thread(target=process.stdout.read, daemon=True).start()

    def call(self, method, path, body=None):
        connection = http.client.HTTPConnection("127.0.0.1", int(self.port), timeout=60)
        try:
            connection.request(method, path, body, {"Origin": "https://example.com"})
            response = connection.getresponse()
            return response.status, response.headers, response.read().decode()
        finally:
            connection.close()

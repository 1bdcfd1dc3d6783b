"""The real settings, with a throw-away data folder and what makes tests quick."""

import atexit
import os
import shutil
import tempfile

_home = tempfile.mkdtemp(prefix="peckingorder-tests-")
atexit.register(shutil.rmtree, _home, ignore_errors=True)
for _name in [name for name in os.environ if name.startswith("PECKINGORDER_")]:
    del os.environ[_name]
os.environ["PECKINGORDER_HOME"] = _home
# A developer's own Redis may be feeding real workers.
os.environ.pop("REDIS_URL", None)

from peckingorder.settings import *  # noqa: E402, F403
from peckingorder.settings import DATA_DIR, DATABASES  # noqa: E402

GAME_PACE = 0
# The count outlives a test, and every test calls from one address.
API_REQUESTS_PER_MINUTE = 100_000
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
# Finds a static file when it is asked for, where a real server lists them all as it starts.
WHITENOISE_AUTOREFRESH = True

if DATABASES["default"]["ENGINE"] == "django.db.backends.sqlite3":
    # A file, since threads cannot share an in-memory database as they do a real one.
    DATABASES["default"]["TEST"] = {"NAME": str(DATA_DIR / "test.sqlite3")}
    DATABASES["default"]["OPTIONS"]["init_command"] += "; PRAGMA synchronous=OFF"

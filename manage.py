#!/usr/bin/env python
"""Django's command line. `runserver` turns DEBUG on; every other command sees the production settings."""

import os
import sys

from django.core.management import execute_from_command_line

if __name__ == "__main__":
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "kschool.settings")
    if sys.argv[1:2] == ["runserver"]:
        os.environ.setdefault("KSCHOOL_DEBUG", "1")
    execute_from_command_line()

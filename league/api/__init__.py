"""The REST API. Like the pages, it asks `league.core.access` and calls the services."""

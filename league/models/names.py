"""Names in the database: the rule that each must pass, and the keys that are kept beside them."""

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Any

from django.core.exceptions import ValidationError
from django.db import models
from django.utils.translation import gettext as _

from league.calc.names import control_character, is_invisible

if TYPE_CHECKING:
    _TextField = models.TextField[str, str]
else:
    _TextField = models.TextField


def validate_name(name: str) -> None:
    """The one rule for whatever is typed as a name. Whether it may be empty is not its concern."""
    if character := control_character(name):
        message = _("A name cannot hold the control character U+%04X. Type it again.")
        raise ValidationError(message % ord(character), "bad_name")
    if name and is_invisible(name):
        raise ValidationError(_("A name needs a character that can be seen."), "bad_name")


def validate_names(names: Iterable[str]) -> None:
    for name in names:
        validate_name(name)


class KeyField(_TextField):
    """`key` of the field `source`, made on saving. Every database orders it by code point."""

    def __init__(self, source: str, key: Callable[[str], str], **options: Any) -> None:
        self.source, self.key = source, key
        options.update(editable=False, blank=True)
        super().__init__(**options)

    def deconstruct(self) -> Any:
        name, path, _args, options = super().deconstruct()
        return name, path, [self.source, self.key], options

    def db_parameters(self, connection: Any) -> Any:
        collation = "C" if connection.vendor == "postgresql" else None
        return super().db_parameters(connection) | {"collation": collation}

    def pre_save(self, model_instance: models.Model, add: bool) -> str:
        key = self.key(getattr(model_instance, self.source))
        setattr(model_instance, self.attname, key)
        return key


class Keyed(models.Model):
    """Saving only a name saves its keys too."""

    class Meta:
        abstract = True

    def save(self, **options: Any) -> None:
        if saved := list(options.get("update_fields") or ()):
            keys = (field for field in self._meta.fields if isinstance(field, KeyField))
            options["update_fields"] = saved + [key.name for key in keys if key.source in saved]
        super().save(**options)

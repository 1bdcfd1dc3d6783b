import re

from playwright.sync_api import expect

from league.accounts.services.accounts import first_account_path
from league.models import User
from league.seasons.services.leagues import create_league
from tests.factories import PASSWORD


def fill_in_account(page, username):
    page.get_by_label("Username").fill(username)
    page.get_by_label("Password", exact=True).fill(PASSWORD)
    page.get_by_label("Password again").fill(PASSWORD)


def test_the_owner_sets_up_invites_an_organizer_and_removes_them(new_page):
    owner, guest = new_page(wifi=True), new_page(wifi=True)
    owner.goto(first_account_path())
    fill_in_account(owner, "ada")
    owner.get_by_role("button", name="Make my account").click()
    expect(owner.get_by_role("link", name="Keep score now")).to_be_visible()

    league = create_league("Thursdays", actor=User.objects.get(), is_public=False)
    owner.goto(league.get_absolute_url())
    owner.get_by_role("link", name="Members").click()
    owner.get_by_role("button", name="Invite an organizer").click()
    guest.goto(owner.get_by_role("textbox", name="Invitation link").input_value())
    fill_in_account(guest, "bob")
    guest.get_by_role("button", name="Make an account and join").click()
    expect(guest.get_by_role("link", name="Settings")).to_be_visible()

    owner.reload()
    bob = owner.get_by_role("listitem").filter(has_text="bob")
    bob.locator("summary").click()
    bob.get_by_role("button", name="Remove").click()
    expect(owner.get_by_text("bob is no longer in the league.")).to_be_visible()
    assert guest.reload().status == 404

    guest.get_by_text("bob").click()
    guest.get_by_role("button", name="Sign out").click()
    guest.get_by_role("link", name="Keep score now").click()
    expect(guest).to_have_url(re.compile("/sign-in/"))


def test_a_double_tap_posts_a_form_once(phone):
    phone.goto("/")
    posts = phone.evaluate("""() => {
      const button = document.querySelector("form[method=post] button");
      let posts = 0;
      addEventListener("submit", (event) => {
        posts += !event.defaultPrevented;
        event.preventDefault();
      });
      button.click();
      button.click();
      return posts;
    }""")
    assert posts == 1

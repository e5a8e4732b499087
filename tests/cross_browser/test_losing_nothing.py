"""Dice and inputs outlive corrections, Back, reloads and other tabs, in Firefox and in WebKit."""

from urllib.parse import parse_qs, urlsplit

from selenium.webdriver import ActionChains
from selenium.webdriver.common.keys import Keys


def holds(reader, **texts):
    def agrees(driver):
        query = parse_qs(urlsplit(driver.current_url).query)
        return all(query.get(name, [None])[0] == text for name, text in texts.items())

    reader.settle()
    reader.until(agrees, f"{texts} in the address")


def type_over(reader, name, text):
    box = reader.find(f"[name={name}]")
    reader.driver.execute_script("arguments[0].focus(); arguments[0].select()", box)
    ActionChains(reader.driver).send_keys(text).perform()


def test_dice_set_aside_outlive_a_reload_and_reset_is_undone(reader, site):
    reader.visit(f"{site}pf2e/earn/?days=3&dice=11,12,13")
    type_over(reader, "days", "1")
    holds(reader, days="1", dice="11")
    reader.driver.refresh()
    reader.settle()
    reader.find("[name=days]").send_keys(Keys.END, "4")
    holds(reader, days="14", dice="11,12,13")
    reader.press("[data-action=reset]")
    reader.press("#dc-undo")
    holds(reader, days="14", dice="11,12,13")


def test_back_and_a_reload_keep_later_work(reader, site):
    reader.visit(f"{site}operations/rest/")
    type_over(reader, "max_hp", "40")
    reader.driver.execute_script("location.hash = 'long-rest'")
    reader.press("[name=rest][value=long]")
    reader.driver.back()
    holds(reader, max_hp="40", rest="long")
    reader.driver.refresh()
    reader.press("#dc-undo")
    holds(reader, max_hp="40", rest="short")


def test_a_second_tab_a_link_and_an_embed_lose_nothing_that_is_saved(reader, site):
    driver, page = reader.driver, f"{site}operations/rest/"
    reader.visit(page)
    first = driver.current_window_handle
    driver.switch_to.new_window("tab")
    reader.visit(page)
    type_over(reader, "max_hp", "77")
    holds(reader, max_hp="77")
    for address in (f"{page}?max_hp=55", f"{site}embed/operations/rest/"):
        reader.visit(address)
        type_over(reader, "hp", "2")
        reader.press("[data-action=reset]")
    driver.close()
    driver.switch_to.window(first)
    type_over(reader, "hp", "9")
    holds(reader, max_hp="77", hp="9")


def test_a_double_click_removes_one_row(reader, site):
    reader.visit(f"{site}pf2e/travel/?speeds=10,20,30")
    remove = reader.find(".dc-remove")
    reader.driver.execute_script("arguments[0].scrollIntoView({block: 'center'})", remove)
    ActionChains(reader.driver).click(remove).pause(0.1).click().perform()
    holds(reader, speeds="20,30")

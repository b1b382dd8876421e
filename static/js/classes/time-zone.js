// A new class's form offers the browser's time zone.

const zones = document.querySelector("[data-guess-zone] [name=time_zone]");
const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
if (zones && [...zones.options].some(({ value }) => value === timeZone)) zones.value = timeZone;

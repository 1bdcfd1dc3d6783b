// A league that is made on the spot takes its time zone from the phone.
document.getElementById("id_time_zone").value = Intl.DateTimeFormat().resolvedOptions().timeZone;

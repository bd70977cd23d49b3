<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE payara-web-app PUBLIC "-//Payara.fish//DTD Payara Server 4 Servlet 3.0//EN" "https://docs.payara.fish/schemas/payara-web-app_4.dtd">
<!-- Only the hub's own jars have components, and scanning the libraries would slow the start. -->
<payara-web-app>
  <scanning-exclude>*</scanning-exclude>
  <scanning-include>hub-*</scanning-include>
</payara-web-app>

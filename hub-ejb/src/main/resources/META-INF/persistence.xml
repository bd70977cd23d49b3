<?xml version="1.0" encoding="UTF-8"?>
<persistence xmlns="https://jakarta.ee/xml/ns/persistence"
             xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
             xsi:schemaLocation="https://jakarta.ee/xml/ns/persistence https://jakarta.ee/xml/ns/persistence/persistence_3_0.xsd"
             version="3.0">
  <persistence-unit name="hub" transaction-type="JTA">
    <provider>org.hibernate.jpa.HibernatePersistenceProvider</provider>
    <jta-data-source>java:app/jdbc/hub</jta-data-source>
    <class>io.crossdock.accounts.Account</class>
    <class>io.crossdock.accounts.ApiKey</class>
    <class>io.crossdock.accounts.Variable</class>
    <class>io.crossdock.catalog.Definition</class>
    <class>io.crossdock.delivery.Subscriber</class>
    <class>io.crossdock.events.Event</class>
    <exclude-unlisted-classes>true</exclude-unlisted-classes>
    <properties>
      <property name="hibernate.transaction.jta.platform" value="io.crossdock.platform.ServerJta"/>
      <property name="hibernate.connection.handling_mode" value="DELAYED_ACQUISITION_AND_RELEASE_BEFORE_TRANSACTION_COMPLETION"/>
      <property name="hibernate.jdbc.batch_size" value="200"/>
      <property name="hibernate.order_updates" value="true"/>
      <!-- Enhancement ends in a ClassCircularityError on Payara. -->
      <property name="hibernate.enhancer.enableDirtyTracking" value="false"/>
      <property name="hibernate.enhancer.enableLazyInitialization" value="false"/>
      <property name="hibernate.enhancer.enableAssociationManagement" value="false"/>
    </properties>
  </persistence-unit>
</persistence>

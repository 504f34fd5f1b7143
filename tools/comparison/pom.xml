<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.referent</groupId>
    <artifactId>referent-parent</artifactId>
    <version>0.1.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>referent-comparison</artifactId>
  <description>Measures Referent beside CoreNLP. Nothing that ships depends on it.</description>

  <dependencies>
    <dependency>
      <groupId>dev.referent</groupId>
      <artifactId>referent</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.referent</groupId>
      <artifactId>referent-formats</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.referent</groupId>
      <artifactId>referent-evaluation</artifactId>
    </dependency>
    <dependency>
      <groupId>edu.stanford.nlp</groupId>
      <artifactId>stanford-corenlp</artifactId>
      <version>4.5.10</version>
    </dependency>
    <dependency>
      <groupId>dev.referent</groupId>
      <artifactId>referent-server</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <properties>
    <maven.install.skip>true</maven.install.skip>
  </properties>
</project>

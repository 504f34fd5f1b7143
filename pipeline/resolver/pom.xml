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

  <artifactId>referent</artifactId>
  <description>The resolver: the one dependency that a Java program adds.</description>

  <dependencies>
    <dependency>
      <groupId>dev.referent</groupId>
      <artifactId>referent-core</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.referent</groupId>
      <artifactId>referent-decoder</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.referent</groupId>
      <artifactId>referent-pairwise</artifactId>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>dev.referent</groupId>
      <artifactId>referent-clustering</artifactId>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>dev.referent</groupId>
      <artifactId>referent-languages</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.referent</groupId>
      <artifactId>referent-neural</artifactId>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>dev.referent</groupId>
      <artifactId>referent-rewriting</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.referent</groupId>
      <artifactId>referent-linking</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.referent</groupId>
      <artifactId>referent-english</artifactId>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>dev.referent</groupId>
      <artifactId>referent-chinese</artifactId>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>dev.referent</groupId>
      <artifactId>referent-structure</artifactId>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-javadoc-plugin</artifactId>
      </plugin>
    </plugins>
  </build>
</project>

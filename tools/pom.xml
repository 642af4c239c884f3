<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.defsmith</groupId>
    <artifactId>defsmith-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>defsmith-tools</artifactId>
  <description>The command line and the language server.</description>

  <dependencies>
    <dependency>
      <groupId>dev.defsmith</groupId>
      <artifactId>defsmith-defs</artifactId>
    </dependency>
    <dependency>
      <groupId>info.picocli</groupId>
      <artifactId>picocli</artifactId>
      <version>4.7.7</version>
    </dependency>
  </dependencies>
</project>

<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.defsmith</groupId>
    <artifactId>defsmith-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>defsmith-examples</artifactId>
  <description>Builds the JARs of the example mods from their Source folders, and plays their scenarios.</description>

  <properties>
    <!-- Off the tests' class path, so that the tests get these classes from the JARs alone. -->
    <mod.classes>${project.build.directory}/mod-classes</mod.classes>
    <unpublished>true</unpublished>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.defsmith</groupId>
      <artifactId>defsmith-defs</artifactId>
    </dependency>
  </dependencies>

  <build>
    <finalName>mod</finalName>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <configuration>
          <useIncrementalCompilation>false</useIncrementalCompilation>
        </configuration>
        <executions>
          <execution>
            <id>default-compile</id>
            <configuration>
              <compileSourceRoots>
                <root>${project.basedir}/mods/Armory/Source</root>
                <root>${project.basedir}/mods/Enchantments/Source</root>
                <root>${project.basedir}/mods/EtherDisease/Source</root>
                <root>${project.basedir}/mods/Putits/Source</root>
              </compileSourceRoots>
              <outputDirectory>${mod.classes}</outputDirectory>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <classesDirectory>${mod.classes}</classesDirectory>
          <archive combine.self="override"><addMavenDescriptor>false</addMavenDescriptor></archive>
        </configuration>
        <executions>
          <execution>
            <id>default-jar</id>
            <phase>none</phase>
          </execution>
          <execution>
            <id>Armory</id>
            <phase>process-classes</phase>
            <goals><goal>jar</goal></goals>
            <configuration>
              <classifier>armory</classifier>
              <includes><include>armory/**</include></includes>
              <outputDirectory>mods/Armory/Jars</outputDirectory>
            </configuration>
          </execution>
          <execution>
            <id>Enchantments</id>
            <phase>process-classes</phase>
            <goals><goal>jar</goal></goals>
            <configuration>
              <classifier>enchantments</classifier>
              <includes><include>enchantments/**</include></includes>
              <outputDirectory>mods/Enchantments/Jars</outputDirectory>
            </configuration>
          </execution>
          <execution>
            <id>EtherDisease</id>
            <phase>process-classes</phase>
            <goals><goal>jar</goal></goals>
            <configuration>
              <classifier>etherdisease</classifier>
              <includes><include>etherdisease/**</include></includes>
              <outputDirectory>mods/EtherDisease/Jars</outputDirectory>
            </configuration>
          </execution>
          <execution>
            <id>Putits</id>
            <phase>process-classes</phase>
            <goals><goal>jar</goal></goals>
            <configuration>
              <classifier>putits</classifier>
              <includes><include>putits/**</include></includes>
              <outputDirectory>mods/Putits/Jars</outputDirectory>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>

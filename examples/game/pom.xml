<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.defsmith</groupId>
    <artifactId>defsmith-parent</artifactId>
    <version>0.1.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>defsmith-example-game</artifactId>
  <description>A small tactics room on libGDX. Only -Pgame builds it.</description>

  <properties>
    <gdx.version>1.14.2</gdx.version>
    <patch.classes>${project.build.directory}/patch-classes</patch.classes>
    <unpublished>true</unpublished>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.defsmith</groupId>
      <artifactId>defsmith-defs</artifactId>
    </dependency>
    <dependency>
      <groupId>com.badlogicgames.gdx</groupId>
      <artifactId>gdx-backend-lwjgl3</artifactId>
      <version>${gdx.version}</version>
    </dependency>
    <dependency>
      <groupId>com.badlogicgames.gdx</groupId>
      <artifactId>gdx-platform</artifactId>
      <version>${gdx.version}</version>
      <classifier>natives-desktop</classifier>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <!-- target/mod-double-dose.jar, a method patch to drop into mods/ while the game runs. -->
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <executions>
          <execution>
            <id>patch</id>
            <phase>compile</phase>
            <!-- The goal compile would take these classes for the module's own. -->
            <goals><goal>testCompile</goal></goals>
            <configuration>
              <skip>false</skip>
              <useIncrementalCompilation>false</useIncrementalCompilation>
              <compileSourceRoots><root>${project.basedir}/src/patch/java</root></compileSourceRoots>
              <outputDirectory>${patch.classes}</outputDirectory>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <executions>
          <execution>
            <id>patch</id>
            <phase>process-classes</phase>
            <goals><goal>jar</goal></goals>
            <configuration>
              <classesDirectory>${patch.classes}</classesDirectory>
              <classifier>double-dose</classifier>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-shade-plugin</artifactId>
        <executions>
          <execution>
            <phase>package</phase>
            <goals><goal>shade</goal></goals>
            <configuration>
              <outputFile>${project.build.directory}/game.jar</outputFile>
              <filters combine.children="append">
                <filter>
                  <artifact>org.lwjgl:*</artifact>
                  <!-- Two JARs hold each of these, so that LWJGL can tell whether their versions differ. -->
                  <excludes><exclude>META-INF/**/*.sha1</exclude></excludes>
                </filter>
              </filters>
              <transformers>
                <transformer implementation="org.apache.maven.plugins.shade.resource.ManifestResourceTransformer">
                  <mainClass>dev.defsmith.game.Game</mainClass>
                  <manifestEntries>
                    <!-- Method patches then work on any JRE, with no flag. -->
                    <Launcher-Agent-Class>net.bytebuddy.agent.Installer</Launcher-Agent-Class>
                    <Can-Retransform-Classes>true</Can-Retransform-Classes>
                    <Enable-Native-Access>ALL-UNNAMED</Enable-Native-Access>
                    <Multi-Release>true</Multi-Release>
                  </manifestEntries>
                </transformer>
              </transformers>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
    <finalName>mod</finalName>
  </build>
</project>

@echo off
rem Runs Defsmith. In a checkout, it first builds the jar if that is missing or older than its sources.
rem JAVA_HOME chooses the Java, and DEFSMITH_OPTS holds further options for it.
setlocal DisableDelayedExpansion
set "root=%~dp0"

for %%J in (java.exe) do set "java=%%~$PATH:J"
if defined JAVA_HOME set "java=%JAVA_HOME:"=%\bin\java.exe"
if not exist "%java%" goto noJava

rem A run is too short for the optimising compiler or a concurrent collector to pay off.
rem What survives one collection mostly lives to the end, so it is copied only once.
set "flags=-XX:TieredStopAtLevel=1 -XX:+UseParallelGC -XX:-UsePerfData -Xlog:disable"
set "flags=%flags% -Xmn64m -XX:MaxTenuringThreshold=0 -XX:InitialRAMPercentage=12"
rem By default the quick compiler inlines little, and leaves a loop over all defs to the interpreter.
rem Reflection by generated code repays its making only after many calls.
set "flags=%flags% -XX:C1InlineStackLimit=15 -XX:Tier3BackEdgeThreshold=2000 -Dsun.reflect.inflationThreshold=500"

set "home=%root%"
if exist "%root%pom.xml" set "home=%root%tools\target\"
set "jar=%home%defsmith.jar"
if not exist "%root%pom.xml" goto built
rem This file outlasts a build that fails or is interrupted.
set "begun=%home%build.begun"
if exist "%begun%" goto build
"%java%" -Xint -XX:+UseSerialGC -XX:-UsePerfData -cp "%jar%" dev.defsmith.tools.UpToDate "%root%." <nul >nul 2>nul
if not errorlevel 1 goto built

:build
call :checkJava
if errorlevel 1 goto noJava
"%java%" --describe-module jdk.compiler <nul >nul 2>nul
if errorlevel 1 goto noCompiler
set "maven="
for %%M in (mvn.cmd mvn.exe) do if not "%%~$PATH:M" == "" set "maven=%%M"
if not defined maven goto noMaven
if not exist "%home%" mkdir "%home%"
rem Windows lets one process at a time write to a file, so this one is the lock too.
set "outcome=cannotBuild"
call :runMaven 9>"%begun%"
if not "%outcome%" == "built" goto %outcome%
del "%begun%"

:built
if not exist "%jar%" goto noJar

rem An archive of parsed classes halves the start-up. Its name stands for this jar and this Java,
rem and Java itself checks both, and the archive's checksum, before it uses a byte of it.
set "cache=%home%class-archive"
if not exist "%cache%" mkdir "%cache%" 2>nul
if not exist "%cache%" set "cache=%LOCALAPPDATA%\defsmith"
for %%F in ("%java%") do set "key=%%~zF-%%~tF"
for %%F in ("%jar%") do set "build=%%~zF-%%~tF"
set "build=%build: =%"
set "build=%build::=%"
set "build=%build:/=%"
set "key=%key: =%"
set "key=%key::=%"
set "key=%key:/=%"
set "archive=%cache%\%build%-%key%.jsa"
set "tried=%cache%\%build%-%key%.tried"
if exist "%tried%" goto run
call :checkJava
if errorlevel 1 goto noJava
call :tryArchive <nul >nul 2>nul

:run
rem A language server lives long. It must not stop for a full collection, and gives memory back when idle.
if "%~1"=="lsp" set "flags=%flags% -XX:-UseParallelGC -XX:+UseG1GC -Xmn24m -XX:MaxTenuringThreshold=1 -XX:G1PeriodicGCInterval=60000"
set "shared="
if exist "%archive%" set shared="-XX:SharedArchiveFile=%archive%" -XX:+VerifySharedSpaces
rem Output is UTF-8, which a console shows only in that code page.
set "page="
for /f "tokens=2 delims=:." %%P in ('chcp 2^>nul ^<nul') do set "page=%%P"
if defined page chcp 65001 <nul >nul 2>nul
"%java%" %flags% %shared% %DEFSMITH_OPTS% -jar "%jar%" %*
set "code=%ERRORLEVEL%"
if defined page chcp %page% <nul >nul 2>nul
exit /b %code%

:checkJava
rem The option came with Java 17.
"%java%" --enable-native-access=ALL-UNNAMED -version <nul >nul 2>nul
exit /b %ERRORLEVEL%

:runMaven
echo defsmith: building "%jar%" 1>&2
set "outcome=buildFailed"
pushd "%root%"
rem Maven would keep the copies of deleted resources.
for %%M in (schemas patches core defs tools) do if exist %%M\target\classes rmdir /s /q %%M\target\classes
if exist examples\target\mod-classes rmdir /s /q examples\target\mod-classes
call %maven% --batch-mode --quiet -Dquick --projects "tools,examples" --also-make package <nul 1>&2
if not errorlevel 1 set "outcome=built"
popd
exit /b

:tryArchive
if not exist "%cache%" mkdir "%cache%"
call :makeArchive 9>"%cache%\lock"
exit /b

:makeArchive
set "work=%cache%\work"
if not exist "%cache%\%build%-*.tried" del /f /q "%cache%\*.jsa" "%cache%\*.tried"
if exist "%work%" rmdir /s /q "%work%"
mkdir "%work%"
"%java%" %flags% "-XX:DumpLoadedClassList=%work%\classes" -cp "%jar%" dev.defsmith.tools.Rehearsal "%work%"
"%java%" -Xshare:dump "-XX:SharedClassListFile=%work%\classes" "-XX:SharedArchiveFile=%work%\archive" "-XX:ErrorFile=%work%\crash" -cp "%jar%"
if not errorlevel 1 move /y "%work%\archive" "%archive%"
echo.>"%tried%"
rmdir /s /q "%work%"
exit /b

:noJava
echo defsmith: Java 17 or newer is needed. Install it, or set JAVA_HOME to its folder. 1>&2
exit /b 3
:noCompiler
echo defsmith: a JDK is needed to build Defsmith, but "%java%" has no compiler. Set JAVA_HOME to a JDK, or use the zip. 1>&2
exit /b 3
:noMaven
echo defsmith: Maven is needed to build Defsmith. Install it, so that mvn is on the PATH. 1>&2
exit /b 3
:noJar
echo defsmith: "%jar%" is missing. Unpack the whole zip, and keep the launcher beside the jar. 1>&2
exit /b 3
:cannotBuild
echo defsmith: cannot build in "%root%". It is read-only, or another build is running. 1>&2
exit /b 3
:buildFailed
echo defsmith: the build failed 1>&2
exit /b 3

@echo off
rem Runs Defsmith. In a checkout, it first builds the jar if that is missing or its sources have changed.
rem JAVA_HOME chooses the Java, and DEFSMITH_OPTS holds further options for it.
setlocal DisableDelayedExpansion
set "root=%~dp0"

set "java="
if defined JAVA_HOME (set "java=%JAVA_HOME%\bin\java.exe") else for %%J in (java.exe) do set "java=%%~$PATH:J"
if not exist "%java%" (
  echo defsmith: Java 17 or newer is needed. Install it, or set JAVA_HOME to its folder. 1>&2
  exit /b 3
)

set "jar=%root%defsmith.jar"
set "cache=%LOCALAPPDATA%\defsmith"
if not exist "%root%pom.xml" goto archive
set "jar=%root%tools\target\defsmith.jar"
set "cache=%root%tools\target\class-archive"

rem cmd cannot compare times, so a listing of the sources is compared with the one from the last build.
set "sources=%TEMP%\defsmith-%RANDOM%%RANDOM%.txt"
robocopy "%root%." "%root%tools\target\none" *.java *.xml *.xsd *.BuiltInMod /L /S /TS /BYTES /NJH /NJS /NC /NDL ^
  /XD target .git "%root%benchmarks" "%root%docs" "%root%mods" "%root%examples\mods" >"%sources%"
robocopy "%root%examples\mods" "%root%tools\target\none" *.java /L /S /TS /BYTES /NJH /NJS /NC /NDL >>"%sources%"
if exist "%jar%" fc /b "%sources%" "%root%tools\target\sources.txt" >nul 2>nul && goto built
where /q mvn || (
  echo defsmith: Maven is needed to build Defsmith. Install it, so that mvn is on the PATH. 1>&2
  exit /b 3
)
echo defsmith: building "%jar%" 1>&2
rem Maven would keep the copies of deleted resources.
rmdir /s /q "%root%examples\target\mod-classes" "%root%defs\target\classes" "%root%tools\target\classes" "%cache%" 2>nul
call mvn --batch-mode --quiet --file "%root%pom.xml" -Dmaven.test.skip=true package <nul 1>&2 || (
  del "%sources%" "%jar%" 2>nul
  echo defsmith: the build failed 1>&2
  exit /b 3
)
copy /y "%sources%" "%root%tools\target\sources.txt" >nul
:built
del "%sources%"

:archive
rem A run is too short for the optimising compiler or a concurrent collector to pay off.
set "flags=-XX:TieredStopAtLevel=1 -XX:+UseParallelGC -XX:-UsePerfData -Xlog:disable"
set "flags=%flags% -Xmn64m -XX:MaxTenuringThreshold=0 -XX:InitialRAMPercentage=12"

rem An archive of parsed classes halves the start-up. Its name stands for this jar and this Java,
rem and Java itself checks both, and the archive's checksum, before it uses a byte of it.
for %%J in ("%java%") do for %%A in ("%jar%") do set "key=%%~zJ-%%~tJ-%%~zA-%%~tA"
set "key=%key: =%"
set "key=%key::=%"
set "key=%key:/=%"
set "archive=%cache%\%key%.jsa"
if exist "%cache%\%key%.tried" goto run
set "work=%cache%\work-%RANDOM%%RANDOM%"
mkdir "%work%" 2>nul || goto run
del /f /q "%cache%\*.jsa" "%cache%\*.tried" >nul 2>nul
"%java%" %flags% "-XX:DumpLoadedClassList=%work%\classes" -cp "%jar%" dev.defsmith.tools.Rehearsal "%work%" <nul >nul 2>nul
"%java%" -Xshare:dump "-XX:SharedClassListFile=%work%\classes" "-XX:SharedArchiveFile=%work%\archive" -cp "%jar%" <nul >nul 2>nul && move /y "%work%\archive" "%archive%" >nul
type nul >"%cache%\%key%.tried"
rmdir /s /q "%work%"

:run
rem A language server lives long. It must not stop for a full collection, and gives memory back when idle.
if "%~1"=="lsp" set "flags=%flags% -XX:-UseParallelGC -XX:+UseG1GC -XX:MaxTenuringThreshold=1 -XX:G1PeriodicGCInterval=60000"
set "shared="
if exist "%archive%" set shared="-XX:SharedArchiveFile=%archive%" -XX:+VerifySharedSpaces
"%java%" %flags% %shared% %DEFSMITH_OPTS% -jar "%jar%" %*
exit /b %ERRORLEVEL%

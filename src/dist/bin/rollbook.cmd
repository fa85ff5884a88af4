@echo off
rem Starts Rollbook, from a class-data archive that it makes in the background on first use. See docs\install.md.
setlocal DisableDelayedExpansion
set "lib=%~dp0..\lib"
set "java=java"
if defined JAVA_HOME set "java=%JAVA_HOME%\bin\java"
"%java%" -Xinternalversion >nul 2>&1 || goto no_java

rem The JVM's own messages would otherwise go to standard output, among the results.
set "options=-XX:+DisplayVMOutputToStderr -Xlog:disable -Xlog:all=warning,cds=off:stderr"

rem The quick compiler alone starts sooner, but long work needs the optimising one. A shell may be given any work.
set "speed=-XX:TieredStopAtLevel=1 -XX:-UsePerfData"
rem Java refuses to start with two collectors, so one that the user names takes the place of ours.
set | findstr /r /c:"^[A-Z_]*JAVA_[A-Z_]*=.*-XX:+Use[A-Za-z0-9]*GC" >nul || set "speed=%speed% -XX:+UseSerialGC -Xmn128m"
if "%~1"=="" set "speed="
for %%c in (shell serve web simulate rebuild import export backup restore verify) do if "%~1"=="%%c" set "speed="

rem The name changes with the JVM and with the files in lib, since the JVM refuses an archive made for others.
set "cache=%LOCALAPPDATA%\rollbook"
set "draft=%cache%\draft-%RANDOM%%RANDOM%"
mkdir "%draft%" 2>nul || goto run
"%java%" -Xinternalversion >"%draft%\key" 2>nul
for %%f in ("%lib%\rollbook.jar") do >>"%draft%\key" echo "%%~ff" %%~tf %%~zf
set "key="
for /f "skip=1 delims=" %%h in ('certutil -hashfile "%draft%\key" SHA1') do if not defined key set "key=%%h"
set "archive=%cache%\classes-%key: =%.jsa"
rem Only one process can have the log open, so of several first uses one makes the archive.
if "%~1"=="--prepare" if not exist "%archive%" call :make_archive >"%archive%.log" 2>&1
rmdir /s /q "%draft%"
if "%~1"=="--prepare" if exist "%archive%" (exit /b 0) else exit /b 1
if not exist "%archive%" if not exist "%archive%.failed" if not "%~1"=="--version" start "" /min /low cmd /d /c call "%~f0" --prepare
if exist "%archive%" set options=%options% "-XX:SharedArchiveFile=%archive%"

:run
"%java%" %options% %speed% %ROLLBOOK_JAVA_OPTS% -Drollbook.prewired=true -jar "%lib%\rollbook.jar" %*
exit /b %ERRORLEVEL%

:make_archive
rem The variables keep the training away from the user's store.
setlocal
set "ROLLBOOK_HOME=%draft%"
set "ROLLBOOK_DB_URL="
"%java%" -XX:TieredStopAtLevel=1 "-XX:DumpLoadedClassList=%draft%\list" -Drollbook.prewired=true -jar "%lib%\rollbook.jar" <"%lib%\training.txt" || goto failed
"%java%" -Xshare:dump "-XX:SharedClassListFile=%draft%\list" "-XX:SharedArchiveFile=%draft%\classes" -cp "%lib%\rollbook.jar" <nul || goto failed
move /y "%draft%\classes" "%archive%"
exit /b

:failed
type nul >"%archive%.failed"
exit /b

:no_java
>&2 echo [ERROR] Rollbook needs Java 17 or newer, and "%java%" is missing. Install one, or set JAVA_HOME.
exit /b 127

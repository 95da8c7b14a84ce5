@echo off
rem Sets everything up on first use, then runs alcsviz with the given arguments; with none, it opens the window.
call "%~dp0setup.cmd" 1>&2
if errorlevel 1 (
    rem After a double click, the message would otherwise vanish with its console.
    if "%~1"=="" pause
    exit /b 1
)
"%~dp0..\.venv\Scripts\alcsviz.exe" %*
exit /b %errorlevel%

# CPack runs this on the staged files, to add and compress the documents that Debian's policy asks for.
set(share ${CPACK_TEMPORARY_DIRECTORY}/usr/share)
set(doc ${share}/doc/likeness)

# The templates of these libraries are compiled into the programs, so their notices travel with them.
file(READ ${doc}/LICENSE copyright)
foreach(package libcli11-dev libeigen3-dev libfast-float-dev libhnswlib-dev libhwy-dev)
  file(COPY_FILE /usr/share/doc/${package}/copyright ${doc}/copyright.${package})
endforeach()
file(WRITE ${doc}/copyright "${copyright}
The programs include code from libraries that consist of headers. Their terms
are in the files copyright.* beside this one.
")

string(TIMESTAMP date "%a, %d %b %Y %H:%M:%S +0000" UTC)
file(WRITE ${doc}/changelog.Debian "\
likeness (${CPACK_PACKAGE_VERSION}-${CPACK_DEBIAN_PACKAGE_RELEASE}) unstable; urgency=medium

  * Package Likeness ${CPACK_PACKAGE_VERSION}. See changelog.gz.

 -- ${CPACK_PACKAGE_CONTACT}  ${date}
")
file(RENAME ${doc}/CHANGELOG.md ${doc}/changelog)

file(GLOB pages ${share}/man/man1/*.1)
execute_process(COMMAND gzip -9n ${doc}/changelog ${doc}/changelog.Debian ${pages} COMMAND_ERROR_IS_FATAL ANY)

triwizard_tests(text triwizard_text)

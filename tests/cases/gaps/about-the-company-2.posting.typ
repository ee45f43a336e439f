#set text(10.5pt)
#set page(margin: 2cm)
== HR Intern
== Who we are
Founded in 2014, we build computer vision and IoT products for factories, and are an ISO 9001 certified Azure partner.
== Who you are
- Good with Excel
- Some exposure to talent acquisition
